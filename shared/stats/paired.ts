import { TINY, mean, product, ratio, sd, type Figure } from './describe';
import { effectInterval, hedgesCorrection } from './effect-size';
import { completePairs, type Scores } from './pairs';
import { tTest, type TTest } from './t-test';
import { wilcoxon } from './wilcoxon';

export interface PairedResult extends TTest {
  /** People with both scores. */
  n: number;
  meanPre: Figure;
  meanPost: Figure;
  meanGain: Figure;
  sdPre: Figure;
  sdPost: Figure;
  sdGain: Figure;
  df: Figure;
  /** The mean gain in SDs of the gains. */
  dz: Figure;
  dzCiLow: Figure;
  dzCiHigh: Figure;
  /** The mean gain in the mean of the two tests' SDs. */
  dav: Figure;
  hedgesGav: Figure;
  /** Hake's: the share of the room above the mean pre-test score that was gained. */
  normalizedGain: Figure;
  wilcoxonV: Figure;
  wilcoxonP: Figure;
}

/** One group's change from pre-test to post-test. `max` is the highest possible score. */
export function paired(input: Scores & { max: number }): PairedResult {
  const { pre, post, gains } = completePairs(input);
  const n = gains.length;
  const [meanPre, meanPost, meanGain] = [mean(pre), mean(post), mean(gains)];
  const [sdPre, sdPost, sdGain] = [sd(pre), sd(post), sd(gains)];
  const df = n < 2 ? null : n - 1;
  const test = tTest(meanGain, ratio(sdGain, Math.sqrt(n)), df);
  const [dzCiLow, dzCiHigh] = effectInterval(test.t, n - 1, 1 / Math.sqrt(n));
  const dav = sdPre === null || sdPost === null ? null : ratio(meanGain, (sdPre + sdPost) / 2);
  const room = meanPre === null ? 0 : input.max - meanPre;
  return {
    n,
    meanPre,
    meanPost,
    meanGain,
    sdPre,
    sdPost,
    sdGain,
    df,
    ...test,
    dz: ratio(meanGain, sdGain),
    dzCiLow,
    dzCiHigh,
    dav,
    hedgesGav: product(dav, hedgesCorrection(n - 1)),
    normalizedGain: room < TINY ? null : ratio(meanGain, room),
    ...wilcoxon(gains),
  };
}
