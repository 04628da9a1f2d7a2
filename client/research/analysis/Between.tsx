import type { VNode } from 'preact';
import type { AncovaResult, BlockedResult, WelchResult } from '../../../shared/stats';
import { TableCard, type SectionProps } from './Cards';
import { formatNumber, formatP, formatPercent, formatStatistic, withInterval } from './numbers';

const HEADINGS = ['Test', 'Difference [95% CI]', 'Statistic', 'p'];

function ancovaRow(name: string, result: AncovaResult | BlockedResult): string[] {
  const { adjustedDiff, ciLow, ciHigh, F, df1, df2, p } = result;
  return [name, withInterval(adjustedDiff, ciLow, ciHigh), formatStatistic('F', F, df1, df2), formatP(p)];
}

function welchRows({ diff, ciLow, ciHigh, t, df, p, hedgesG, gCiLow, gCiHigh }: WelchResult): string[][] {
  return [
    ['Welch’s t test of gains', withInterval(diff, ciLow, ciHigh), formatStatistic('t', t, df), formatP(p)],
    ['Hedges’ g of gains', withInterval(hedgesG, gCiLow, gCiHigh, formatNumber), '', ''],
  ];
}

export function Between({ data: { scores, pairs, primary, holm }, names }: SectionProps): VNode | null {
  const { headline, withinClasses, welch } = scores;
  if (!headline) return null;
  const byClass = headline.unit === 'class';
  const ancova = byClass ? 'ANCOVA on class means' : 'ANCOVA';
  const adjusted = names.map((name, i) => `“${name}” ${formatPercent(headline.adjustedMeans[i])}`).join(', ');
  const howToRead = ([first, second]: string[]): string =>
    `A difference is “${first}” less “${second}”, in points; g is in standard deviations.${
      byClass
        ? ' Welch’s test and g treat classmates as independent, so here their p is too small and their intervals too narrow.'
        : ''
    }`;
  // More than two conditions have no one difference.
  const shown = (cells: string[]): string[] => cells.filter((_, i) => i !== 1 || names.length === 2);
  return (
    <>
      <TableCard
        title="Between conditions"
        headings={shown(HEADINGS)}
        rows={[
          ancovaRow(primary ? ancova : `${ancova} (headline)`, headline),
          ...(withinClasses ? [ancovaRow('ANCOVA with a term for each class', withinClasses)] : []),
          ...(welch ? welchRows(welch) : []),
        ].map(shown)}
      >
        {welch ? howToRead(names) : 'With more than two conditions, F tests whether any of them differ.'}
        {withinClasses &&
          ' Where classes differ a lot, the plain ANCOVA is a little cautious, and the test with a term for each class is not.'}
        {headline.slope !== null && ` Post-test means, adjusted for the pre-test: ${adjusted}.`}
      </TableCard>
      {pairs.map((pair, i) => (
        <TableCard
          key={pair.names.join()}
          title={`“${pair.names[0]}” against “${pair.names[1]}”`}
          headings={[...HEADINGS, 'Holm’s p']}
          rows={[ancovaRow(ancova, pair.headline!), ...welchRows(pair.welch!)].map((row, at) => [
            ...row,
            [holm.pairs.headline, holm.pairs.welch].map((family) => formatP(family[i]!))[at] ?? '',
          ])}
        >
          {howToRead(pair.names)} Holm’s p corrects for the three pairs.
        </TableCard>
      ))}
    </>
  );
}
