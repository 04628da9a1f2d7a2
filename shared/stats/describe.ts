/** A number, or null where the data do not define it. */
export type Figure = number | null;

/** A spread below this is rounding noise, and counts as 0. */
export const TINY = 1e-9;

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const sumOfSquares = (values: readonly number[]): number => sum(values.map((value) => value ** 2));

export const denoise = (spread: number): number => (spread < TINY ? 0 : spread);

export const ratio = (top: Figure, bottom: Figure): Figure => (top === null || !bottom ? null : top / bottom);

export const product = (a: Figure, b: Figure): Figure => (a === null || b === null ? null : a * b);

export const mean = (values: readonly number[]): Figure => ratio(sum(values), values.length);

export function deviations(values: readonly number[]): number[] {
  const centre = sum(values) / values.length;
  return values.map((value) => value - centre);
}

export function sumOfProducts(xs: readonly number[], ys: readonly number[]): number {
  return sum(xs.map((x, i) => x * ys[i]!));
}

/** The sample SD, with divisor n − 1. */
export function sd(values: readonly number[]): Figure {
  if (values.length < 2) return null;
  return denoise(Math.sqrt(sumOfSquares(deviations(values)) / (values.length - 1)));
}

/** Pearson's r. */
export function correlation(xs: readonly number[], ys: readonly number[]): Figure {
  const covariance = ratio(sumOfProducts(deviations(xs), deviations(ys)), xs.length - 1);
  return ratio(covariance, product(sd(xs), sd(ys)));
}
