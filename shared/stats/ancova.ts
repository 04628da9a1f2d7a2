import fCdf from '@stdlib/stats-base-dists-f-cdf';
import { TINY, deviations, mean, sumOfProducts, sumOfSquares, type Figure } from './describe';
import type { Pairs } from './pairs';
import { NO_TEST, tTest } from './t-test';

export interface AncovaResult {
  slope: Figure;
  /** Each group's mean post-test score, had it begun at the mean of all pre-test scores. */
  adjustedMeans: Figure[];
  F: Figure;
  df1: Figure;
  df2: Figure;
  p: Figure;
  /** The first adjusted mean less the second, and its interval. Null for more than two groups. */
  adjustedDiff: Figure;
  ciLow: Figure;
  ciHigh: Figure;
}

/** Least squares on centred scores. Residuals are summed one by one: subtracting sums hides an exact fit. */
function fit(xs: readonly number[], ys: readonly number[]): { slope: number; sxx: number; rss: number } {
  const sxx = sumOfSquares(xs);
  const slope = sumOfProducts(xs, ys) / sxx;
  return { slope, sxx, rss: sumOfSquares(ys.map((y, i) => y - slope * xs[i]!)) };
}

/** The lower tail of 1 / F, which keeps the digits of a tiny p that 1 − CDF would lose. */
export const upperTail = (F: number, df1: number, df2: number): number => fCdf(1 / F, df2, df1);

/** The model post ~ pre + group, for two groups or more. */
export function ancova(groups: readonly Pairs[]): AncovaResult {
  const allPre = groups.flatMap((group) => group.pre);
  const [df1, df2] = [groups.length - 1, allPre.length - groups.length - 1];
  const { slope, sxx, rss } = fit(
    groups.flatMap((group) => deviations(group.pre)),
    groups.flatMap((group) => deviations(group.post)),
  );
  if (groups.some((group) => group.pre.length === 0) || df2 < 1 || Math.sqrt(sxx / (df2 + 1)) < TINY) {
    const adjustedMeans = groups.map(() => null);
    return {
      slope: null,
      adjustedMeans,
      F: null,
      df1: null,
      df2: null,
      p: null,
      adjustedDiff: null,
      ciLow: null,
      ciHigh: null,
    };
  }

  const adjustedMeans = groups.map(({ pre, post }) => mean(post)! - slope * (mean(pre)! - mean(allPre)!));
  const mse = rss / df2;
  const withoutGroup = fit(deviations(allPre), deviations(groups.flatMap((group) => group.post)));
  const F = Math.sqrt(mse) < TINY ? null : Math.max(0, withoutGroup.rss - rss) / df1 / mse;

  const adjustedDiff = groups.length === 2 ? adjustedMeans[0]! - adjustedMeans[1]! : null;
  const [first, second] = [groups[0]!.pre, groups[1]!.pre];
  const leverage = 1 / first.length + 1 / second.length + (mean(first)! - mean(second)!) ** 2 / sxx;
  const { ciLow, ciHigh } = F === null ? NO_TEST : tTest(adjustedDiff, Math.sqrt(mse * leverage), df2);
  const p = F === null ? null : upperTail(F, df1, df2);
  return { slope, adjustedMeans, F, df1, df2, p, adjustedDiff, ciLow, ciHigh };
}
