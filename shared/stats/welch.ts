import { mean, product, sd, type Figure } from './describe';
import { effectInterval, hedgesCorrection } from './effect-size';
import { NO_TEST, tTest, type TTest } from './t-test';

export interface WelchResult extends TTest {
  /** The first group's mean gain less the second's. */
  diff: Figure;
  df: Figure;
  hedgesG: Figure;
  gCiLow: Figure;
  gCiHigh: Figure;
}

/** Welch's t test of two groups' gains, with Hedges' g from their pooled SD. */
export function welch(first: readonly number[], second: readonly number[]): WelchResult {
  const [n1, n2, s1, s2] = [first.length, second.length, sd(first), sd(second)];
  const diff = n1 > 0 && n2 > 0 ? mean(first)! - mean(second)! : null;
  if (diff === null || s1 === null || s2 === null || s1 + s2 === 0) {
    return { diff, df: null, ...NO_TEST, hedgesG: null, gCiLow: null, gCiHigh: null };
  }
  const [v1, v2] = [s1 ** 2 / n1, s2 ** 2 / n2];
  const df = (v1 + v2) ** 2 / (v1 ** 2 / (n1 - 1) + v2 ** 2 / (n2 - 1));

  const pooledDf = n1 + n2 - 2;
  const d = diff / Math.sqrt(((n1 - 1) * s1 ** 2 + (n2 - 1) * s2 ** 2) / pooledDf);
  const scale = Math.sqrt(1 / n1 + 1 / n2);
  const correction = hedgesCorrection(pooledDf);
  const [gCiLow, gCiHigh] = effectInterval(d / scale, pooledDf, product(scale, correction));
  return {
    diff,
    df,
    ...tTest(diff, Math.sqrt(v1 + v2), df),
    hedgesG: product(d, correction),
    gCiLow,
    gCiHigh,
  };
}
