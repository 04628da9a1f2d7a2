import normalCdf from '@stdlib/stats-base-dists-normal-cdf';
import { sum, type Figure } from './describe';

const EXACT_BELOW = 50;

/** Counts, for each rank sum, the ways of signing the ranks 1 to m that give it. */
function exactP(v: number, m: number): number {
  const most = (m * (m + 1)) / 2;
  const ways = Array.from({ length: most + 1 }, (_, total) => Number(total === 0));
  for (let rank = 1; rank <= m; rank++) {
    for (let total = most; total >= rank; total--) ways[total]! += ways[total - rank]!;
  }
  return Math.min(1, (2 * sum(ways.slice(0, Math.min(v, most - v) + 1))) / 2 ** m);
}

/** The normal approximation, corrected for continuity and ties. */
function approximateP(v: number, m: number, tieSizes: readonly number[]): number {
  const distance = v - (m * (m + 1)) / 4;
  const variance = (m * (m + 1) * (2 * m + 1)) / 24 - sum(tieSizes.map((size) => size ** 3 - size)) / 48;
  const z = (distance - Math.sign(distance) / 2) / Math.sqrt(variance);
  return 2 * normalCdf(-Math.abs(z), 0, 1);
}

/** The signed-rank test. Gains are rounded to 9 decimals first, so that float noise breaks no tie. */
export function wilcoxon(gains: readonly number[]): { wilcoxonV: Figure; wilcoxonP: Figure } {
  const changes = gains.map((gain) => Number(gain.toFixed(9))).filter((gain) => gain !== 0);
  const m = changes.length;
  if (m === 0) return { wilcoxonV: null, wilcoxonP: null };

  const ties = new Map<number, { first: number; size: number }>();
  for (const [i, change] of changes
    .map(Math.abs)
    .sort((a, b) => a - b)
    .entries()) {
    const tie = ties.get(change) ?? { first: i + 1, size: 0 };
    ties.set(change, { ...tie, size: tie.size + 1 });
  }
  const rises = changes.filter((gain) => gain > 0).map((gain) => ties.get(gain)!);
  const v = sum(rises.map(({ first, size }) => first + (size - 1) / 2));
  const exact = gains.length < EXACT_BELOW && ties.size === gains.length;
  const tieSizes = [...ties.values()].map((tie) => tie.size);
  return { wilcoxonV: v, wilcoxonP: exact ? exactP(v, m) : approximateP(v, m, tieSizes) };
}
