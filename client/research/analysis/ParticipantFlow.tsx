import type { VNode } from 'preact';
import { DEVIATION_KINDS, type Flow, type Mean } from '../../../shared/api';
import { termWeeksOf } from '../../../shared/studies';
import { formatDuration } from '../../ui/format';
import { FigureCard, NothingYet, TableCard, byColumn, type SectionProps } from './Cards';
import { acrossHeightRem, sharesChart } from './charts';
import { formatNumber, withInterval } from './numbers';
import { analysedRows } from './outcomes';

export function DropOut({ data, names }: SectionProps): VNode {
  const { flow } = data;
  return (
    <TableCard
      title="Drop-out"
      headings={['Measure', ...names]}
      rows={byColumn(flow, {
        Classes: ({ classes }) => classes,
        Assigned: ({ assigned }) => assigned,
        Withdrew: ({ withdrew }) => withdrew,
        'Lack a test': ({ assigned, withdrew, analysed }) => assigned - withdrew - analysed,
        ...analysedRows(data),
        'Drop-out, % [95% CI]': ({ dropOut }) =>
          withInterval(dropOut.proportion, dropOut.ciLow, dropOut.ciHigh),
        'Played or practised': ({ began }) => began,
        'Mean time on task': ({ meanActiveMs }) => formatDuration(meanActiveMs),
        'Very fast work': ({ tooFast }) => tooFast,
      })}
    >
      Drop-out is those who withdrew or lack the pre-test or post-test, and includes anyone who is still at
      work. Time on task is active time between the tests, for those with both. Those with work faster than a
      person could do it stay in the analysis. Learners who declined are in no figure.
    </TableCard>
  );
}

export function Deviations({ data: { flow, deviations }, names }: SectionProps): VNode {
  return deviations.length === 0 ? (
    <NothingYet>There has been no deviation from the protocol.</NothingYet>
  ) : (
    <TableCard
      title="Deviations from the protocol"
      headings={['What happened', ...names]}
      rows={[
        ...deviations.map(({ kind, counts }) => [DEVIATION_KINDS[kind], ...counts]),
        ['Participants with any of these', ...flow.map(({ deviated }) => deviated)],
      ]}
    >
      They stay in the analysis as assigned, with their first answers. The export lists each deviation.
    </TableCard>
  );
}

export function Dose({ study: { protocol }, data: { dose }, names }: SectionProps): VNode {
  const format = ({ mean, ciLow, ciHigh }: Mean, per = 1): string =>
    withInterval(mean, ciLow, ciHigh, (value) => formatNumber(value === null ? null : value / per, 1));
  return (
    <TableCard
      title="Dose"
      headings={['Mean [95% CI]', ...names]}
      rows={byColumn(dose, {
        'Active minutes': ({ activeMs }) => format(activeMs, 60_000),
        ...(protocol.span && {
          [termWeeksOf(protocol) ? 'Visits' : 'Lessons']: ({ attended }: (typeof dose)[number]) =>
            format(attended),
          Days: ({ days }: (typeof dose)[number]) => format(days),
        }),
      })}
    >
      Play or practice before the post-test, over everyone who did not withdraw. The analysis goes by the
      condition that was assigned, whatever the dose.
    </TableCard>
  );
}

export function ParticipantFlow(props: SectionProps): VNode {
  const { study, names } = props;
  const { flow } = props.data;
  const stages: Record<string, (own: Flow) => number> = {
    Assigned: ({ assigned }) => assigned,
    'Did not withdraw': ({ assigned, withdrew }) => assigned - withdrew,
    'Took the pre-test': ({ pre }) => pre,
    'Took the post-test': ({ post }) => post,
    ...(study.protocol.lesson.retentionDays !== null && {
      'Took the retention test': ({ retention }: Flow) => retention,
    }),
    ...analysedRows(props.data),
  };
  const series = flow.map((own, i) => ({
    label: `${names[i]} (n = ${own.assigned})`,
    values: Object.values(stages).map((count) => count(own) / (own.assigned || 1)),
  }));
  return (
    <>
      <div class="chart-grid">
        <FigureCard
          title="Participant flow"
          note="Those with the outcome and its earlier score are analysed."
          heightRem={acrossHeightRem(Object.keys(stages), series)}
          chart={() => sharesChart({ labels: Object.keys(stages), y: 'Of those assigned (%)' }, series, true)}
          figures={{ headings: ['Stage', ...names], rows: byColumn(flow, stages) }}
        />
      </div>
      <DropOut {...props} />
      {study.protocol.span && <Dose {...props} />}
      <Deviations {...props} />
    </>
  );
}
