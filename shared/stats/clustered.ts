import { denoise, deviations, mean, ratio, sd, sum, sumOfSquares, type Figure } from './describe';
import { completePairs, type Scores } from './pairs';
import { NO_TEST, tTest, type TTest } from './t-test';

export interface ClusteredResult extends TTest {
  n: number;
  /** Clusters with at least one complete pair. */
  clusters: number;
  /** Over people, not over clusters. */
  meanGain: Figure;
  /** The cluster-robust (CR1) standard error. */
  se: Figure;
  df: Figure;
  /** The intraclass correlation of gains. It can be negative. */
  icc: Figure;
}

/** From a one-way ANOVA of gains that are centred on their overall mean. */
function intraclassCorrelation(clusters: readonly number[][], n: number): Figure {
  const count = clusters.length;
  const between = sum(clusters.map((gains) => sum(gains) ** 2 / gains.length)) / (count - 1);
  const within = sumOfSquares(clusters.flatMap(deviations)) / (n - count);
  const typicalSize = (n - sumOfSquares(clusters.map((gains) => gains.length)) / n) / (count - 1);
  return ratio(between - within, between + (typicalSize - 1) * within);
}

/** Tests the mean gain of people who learn in clusters, such as classes. `cluster` names each one's. */
export function clustered(input: Scores & { cluster: readonly string[] }): ClusteredResult {
  const { rows, gains } = completePairs(input);
  if (input.cluster.length !== input.pre.length) {
    throw new RangeError(`There are ${input.pre.length} people but ${input.cluster.length} cluster names.`);
  }
  const byName = new Map(rows.map((row): [string, number[]] => [input.cluster[row]!, []]));
  deviations(gains).forEach((gain, i) => byName.get(input.cluster[rows[i]!]!)!.push(gain));
  const [n, clusters, meanGain] = [gains.length, byName.size, mean(gains)];
  if (clusters < 2) return { n, clusters, meanGain, se: null, df: null, ...NO_TEST, icc: null };

  const centred = [...byName.values()];
  const df = clusters - 1;
  const se = denoise(Math.sqrt((clusters / df) * sumOfSquares(centred.map(sum))) / n);
  const icc = n === clusters || sd(gains) === 0 ? null : intraclassCorrelation(centred, n);
  return { n, clusters, meanGain, se, df, ...tTest(meanGain, se, df), icc };
}
