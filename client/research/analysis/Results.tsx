import type { VNode } from 'preact';
import type { Mean } from '../../../shared/api';
import type { FormName } from '../../../shared/assessment';
import type { Figure, GainsResult } from '../../../shared/stats';
import { NONE } from '../../ui/format';
import { Between } from './Between';
import { FigureCard, NothingYet, TableCard, byColumn, type SectionProps } from './Cards';
import { legendHeightRem, meansChart, sharesChart } from './charts';
import {
  formatMean,
  formatNumber,
  formatP,
  formatPercent,
  formatStatistic,
  withInterval,
  withP,
} from './numbers';

const TESTS: Record<FormName, string> = { pre: 'Pre-test', post: 'Post-test', retention: 'Retention test' };

export function Means({ study, data: { means }, names }: SectionProps): VNode {
  const tests = (Object.keys(TESTS) as FormName[]).filter((test) => means.some((own) => own[test].n > 0));
  const series = names.map((label, i) => ({ label, values: tests.map((test): Mean => means[i]![test]) }));
  const hasControl = study.protocol.conditions.some(({ kind }) => kind !== 'game');
  const played =
    hasControl && tests.includes('retention')
      ? ' A control group may have played the game before the retention test.'
      : '';
  const clustered = study.protocol.assignment === 'class' ? 'class-clustered ' : '';
  return (
    <FigureCard
      title="Mean scores"
      note={`Learners with both tests, with ${clustered}95% intervals.${played}`}
      heightRem={legendHeightRem(series)}
      chart={() => meansChart({ labels: tests.map((test) => TESTS[test]), y: 'Mean score (%)' }, series)}
      figures={{
        headings: ['Test', ...names],
        rows: tests.map((test) => [TESTS[test], ...means.map((own) => formatMean(own[test]))]),
      }}
    />
  );
}

function Gains({ data: { gains, flow, items }, names }: SectionProps): VNode {
  // Every gain that the test allows has a place, so that the axis is even.
  const questions = (gain: number): number => Math.round(gain * items.pre.k);
  const [least, most] = [questions(gains[0]!.gain), questions(gains.at(-1)!.gain)];
  const steps = Array.from({ length: most - least + 1 }, (_, i) => least + i);
  const countAt = (step: number, i: number): number =>
    gains.reduce((sum, { gain, counts }) => sum + (questions(gain) === step ? counts[i]! : 0), 0);
  const labels = steps.map((step) => `${step > 0 ? '+' : ''}${formatNumber(step, 0)}`);
  const series = names.map((label, i) => ({
    label,
    values: steps.map((step) => countAt(step, i) / (flow[i]!.analysed || 1)),
  }));
  return (
    <FigureCard
      title="Spread of gains"
      note={`Each test has ${items.pre.k} marked questions.`}
      heightRem={legendHeightRem(series)}
      chart={() => sharesChart({ labels, x: 'Change in right answers', y: 'Learners (%)' }, series)}
      figures={{
        headings: ['Change', ...names],
        rows: steps.map((step, at) => [labels[at], ...names.map((_, i) => countAt(step, i))]),
      }}
    />
  );
}

export function Within({ data: { scores, holm }, names }: SectionProps): VNode {
  const corrected = (test: string, ps: Figure[]): Record<string, (own: unknown, column: number) => string> =>
    names.length > 1 ? { [`${test}, Holm’s p`]: (_, column) => formatP(ps[column] ?? null) } : {};
  const columns: GainsResult[] = names.length > 1 ? [...scores.groups, scores.overall] : scores.groups;
  const withSd = (mean: number | null, sd: number | null): string =>
    `${formatPercent(mean)} (${formatPercent(sd)})`;
  const plain = byColumn(columns, {
    Learners: ({ n }) => n,
    'Pre-test mean (SD)': ({ meanPre, sdPre }) => withSd(meanPre, sdPre),
    'Post-test mean (SD)': ({ meanPost, sdPost }) => withSd(meanPost, sdPost),
    'Gain [95% CI]': ({ meanGain, ciLow, ciHigh }) => withInterval(meanGain, ciLow, ciHigh),
    'Paired t': ({ t, df, p }) => withP(formatStatistic('t', t, df), p),
    ...corrected('Paired t', holm.gains.t),
    Wilcoxon: ({ wilcoxonV, wilcoxonP }) => withP(`V = ${wilcoxonV}`, wilcoxonP),
    ...corrected('Wilcoxon', holm.gains.wilcoxon),
    'Cohen’s dz [95% CI]': ({ dz, dzCiLow, dzCiHigh }) => withInterval(dz, dzCiLow, dzCiHigh, formatNumber),
    'Hedges’ g (av)': ({ hedgesGav }) => formatNumber(hedgesGav),
    'Normalised gain': ({ normalizedGain }) => formatNumber(normalizedGain),
  });
  const byClass = byColumn(
    columns.map(({ clustered }) => clustered),
    {
      'Gain, clustered [95% CI]': (own) => (own ? withInterval(own.meanGain, own.ciLow, own.ciHigh) : NONE),
      'Clustered t': (own) => (own ? withP(formatStatistic('t', own.t, own.df), own.p) : NONE),
      ...corrected('Clustered t', holm.gains.clustered),
      'Classes (ICC of gains)': (own) => (own ? `${own.clusters} (${formatNumber(own.icc)})` : NONE),
    },
  );
  const several = scores.overall.clustered !== null;
  return (
    <TableCard
      title="From pre-test to post-test"
      headings={['Measure', ...names, 'Everyone'].slice(0, columns.length + 1)}
      rows={several ? [...plain, ...byClass] : plain}
    >
      Scores are in percent. The normalised gain is Hake’s: the share of the room above the pre-test mean that
      was gained.{several && ' Classmates are alike, so report the class-clustered (CR1) interval of a gain.'}
      {columns.some(({ clustered }) => (clustered?.icc ?? 0) < 0) &&
        ' An ICC below 0 means that classes differ less than chance would make them. With very small classes it can be far below.'}
      {names.length > 1 && ' Holm’s p corrects each test for the number of conditions.'}
    </TableCard>
  );
}

export function Results(props: SectionProps): VNode {
  if (props.data.scores.overall.n === 0)
    return <NothingYet>Figures appear here once a learner has taken both tests.</NothingYet>;
  return (
    <>
      <div class="chart-grid">
        <Means {...props} />
        <Gains {...props} />
      </div>
      <Between {...props} />
      <Within {...props} />
    </>
  );
}
