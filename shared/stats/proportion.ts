import type { Figure } from './describe';

/** The normal distribution's 97.5th percentile. */
const Z = 1.959963984540054;

export interface ProportionResult {
  proportion: Figure;
  ciLow: Figure;
  ciHigh: Figure;
}

/** A share with Wilson's 95% interval, without continuity correction. */
export function proportion({ successes, n }: { successes: number; n: number }): ProportionResult {
  if (!(successes >= 0 && successes <= n))
    throw new RangeError(`${successes} is not a count from 0 to ${n}.`);
  if (n === 0) return { proportion: null, ciLow: null, ciHigh: null };
  const share = successes / n;
  const centre = share + Z ** 2 / (2 * n);
  const margin = Z * Math.sqrt((share * (1 - share)) / n + Z ** 2 / (4 * n ** 2));
  const scale = 1 + Z ** 2 / n;
  // Rounding can put an end a hair outside 0 to 1, which would print as −0%.
  return {
    proportion: share,
    ciLow: Math.max(0, (centre - margin) / scale),
    ciHigh: Math.min(1, (centre + margin) / scale),
  };
}
