import type { Mean } from '../../../shared/api';
import type { Figure } from '../../../shared/stats';
import { NONE } from '../../ui/format';

/** With a true minus sign, and never "−0.0". */
export function formatNumber(value: Figure | undefined, digits = 2): string {
  if (value === null || value === undefined) return NONE;
  const size = Math.abs(value).toFixed(digits);
  return value < 0 && Number(size) > 0 ? `−${size}` : size;
}

/** A share, or a difference of two, in percentage points. */
export const formatPercent = (share: Figure | undefined): string =>
  formatNumber(typeof share === 'number' ? share * 100 : null, 1);

/** As journals print it. A p under .05 is never rounded up to look like .05. */
export function formatP(p: Figure): string {
  if (p === null) return NONE;
  if (p < 0.001) return '< .001';
  return (p < 0.05 ? Math.min(p, 0.049) : p).toFixed(3).replace(/^0/, '');
}

export const sayP = (p: number): string => `p ${p < 0.001 ? '' : '= '}${formatP(p)}`;

/** "4.2 [1.0, 7.4]", or the value alone if it has no interval. */
export function withInterval(
  value: Figure,
  low: Figure,
  high: Figure,
  format: (value: Figure) => string = formatPercent,
): string {
  return low === null ? format(value) : `${format(value)} [${format(low)}, ${format(high)}]`;
}

/** "t(28) = 2.31" or "F(1, 57) = 5.10". */
export function formatStatistic(name: string, value: Figure, ...dfs: Figure[]): string {
  const degrees = dfs.map((df) => formatNumber(df, Number.isInteger(df) ? 0 : 1)).join(', ');
  return value === null ? NONE : `${name}(${degrees}) = ${formatNumber(value)}`;
}

export const withP = (statistic: string, p: Figure): string =>
  p === null ? NONE : `${statistic}, ${sayP(p)}`;

export const formatMean = ({ n, mean, ciLow, ciHigh }: Mean): string =>
  n === 0 ? NONE : `${withInterval(mean, ciLow, ciHigh)}, n = ${n}`;
