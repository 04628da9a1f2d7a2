import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SurveyResult } from '../../../shared/api';
import { pointOf, type StudyQuestion } from '../../../shared/studies';
import { Tick } from '../../ui/fields';
import { FigureCard, NothingYet, TableCard, type SectionProps } from './Cards';
import { acrossHeightRem, sharesChart } from './charts';
import { formatNumber } from './numbers';
import { Subscale, meanOfCounts } from './Subscale';

const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);

const isAnswered = ({ counts }: SurveyResult): boolean => counts.flat().some(Boolean);

const titleOf = ({ text, occasion }: SurveyResult, item?: StudyQuestion): string =>
  item?.when && item.when !== 'after' ? `${text} (${occasion})` : text;

function Question({
  result,
  item,
  names,
}: {
  result: SurveyResult;
  item?: StudyQuestion;
  names: string[];
}): VNode {
  const { kind, labels, counts } = result;
  const pointAt = (index: number): number => (item ? pointOf(item, index) : index + 1);
  const range = `${pointAt(0)} to ${pointAt(labels.length - 1)}${item?.reversed ? ', before reversing' : ''}`;
  const series = counts.map((own, i) => ({
    label: `${names[i]} (n = ${total(own)})`,
    values: own.map((count) => count / (total(own) || 1)),
  }));
  const means = counts.map((own, i) => `${names[i]} ${formatNumber(meanOfCounts(own, pointAt))}`).join(', ');
  return (
    <FigureCard
      title={titleOf(result, item)}
      note={kind === 'scale' ? `Means from ${range}: ${means}.` : 'One choice each.'}
      heightRem={acrossHeightRem(labels, series)}
      chart={() => sharesChart({ labels, y: 'Of those who answered (%)' }, series, true)}
      figures={{
        headings: ['Answer', ...names],
        rows: labels.map((label, i) => [label, ...counts.map((own) => own[i])]),
      }}
    />
  );
}

export function Survey(props: SectionProps): VNode {
  const { study, data, names } = props;
  const { survey, subscales } = data;
  const [everyChart, setEveryChart] = useState(false);
  const itemOf = ({ number }: SurveyResult): StudyQuestion | undefined =>
    number ? study.protocol.questions[number - 1] : undefined;
  const charted = survey.filter(
    (one) => one.kind !== 'text' && isAnswered(one) && (everyChart || !itemOf(one)?.subscale),
  );
  if (!survey.some(isAnswered)) return <NothingYet>Nobody has answered the survey yet.</NothingYet>;
  return (
    <>
      {study.protocol.conditions.some(({ kind }) => kind === 'practice') && (
        <p class="fine-print">
          Learners in plain practice are asked about “the practice” in place of “the game”.
        </p>
      )}
      {subscales.map((scale) => (
        <Subscale key={scale.name} {...props} scale={scale} />
      ))}
      {subscales.length > 0 && (
        <Tick
          label="Chart the answers to the subscales’ items too"
          checked={everyChart}
          onChange={setEveryChart}
        />
      )}
      <div class="chart-grid">
        {charted.map((result) => (
          <Question key={survey.indexOf(result)} result={result} item={itemOf(result)} names={names} />
        ))}
      </div>
      <TableCard
        title="Answers in words"
        headings={['Question', ...names]}
        rows={survey
          .filter(({ kind }) => kind === 'text')
          .map((result) => [titleOf(result, itemOf(result)), ...result.counts.flat()])}
      >
        Free text can hold names, so it is only counted here. An export has it if you ask for it.
      </TableCard>
    </>
  );
}
