import gammaln from '@stdlib/math-base-special-gammaln';
import type { Figure } from './describe';
import { noncentralityInterval } from './noncentral-t';

/** Hedges' exact correction J for the small-sample bias of a standardised difference. */
export function hedgesCorrection(df: number): Figure {
  return df < 2 ? null : Math.exp(gammaln(df / 2) - gammaln((df - 1) / 2)) / Math.sqrt(df / 2);
}

/** The 95% interval of an effect size that is `scale` times the noncentrality of `t`. */
export function effectInterval(t: Figure, df: number, scale: Figure): [low: Figure, high: Figure] {
  if (t === null || scale === null) return [null, null];
  const [low, high] = noncentralityInterval(t, df);
  return [low * scale, high * scale];
}
