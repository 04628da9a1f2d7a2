import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Dashboard, LearnerRow } from '../../../shared/api';
import type { Step } from '../../../shared/attempt';
import { request } from '../../shell/api';
import { NONE, formatDuration, formatScore, formatShare } from '../../ui/format';
import { DeliveryMark } from './DeliveryMark';

export const STEP_LABELS: Record<Step, string> = {
  pre: 'Pre-test',
  play: 'Playing',
  post: 'Post-test',
  survey: 'Survey',
  done: 'Finished',
};

interface LearnerTableProps {
  data: Dashboard;
  onOpen(attempt: string): void;
  onResent(): void;
}

/** One notice for each reason, since a closed course stops everyone's grade at once. */
function HeldGrades({ learners, onResent }: { learners: LearnerRow[]; onResent(): void }): VNode | null {
  const [failure, setFailure] = useState('');
  const reasons = [...new Set(learners.flatMap(({ delivery }) => delivery.reason ?? []))];
  if (reasons.length === 0) return null;
  const resend = (): Promise<void> =>
    request('POST', '/grades/resend', {}).then(onResent, (error: Error) => setFailure(error.message));
  return (
    <div class="banner held">
      {reasons.map((reason) => (
        <p key={reason}>
          <strong>
            {learners
              .filter(({ delivery }) => delivery.reason === reason)
              .map(({ name }) => name)
              .join(', ')}
            :
          </strong>{' '}
          {reason}
        </p>
      ))}
      <button class="button small" onClick={resend}>
        Send again
      </button>{' '}
      <span role="alert">{failure}</span>
    </div>
  );
}

export function LearnerTable({ data: { learners, settings }, onOpen, onResent }: LearnerTableProps): VNode {
  const headings = [
    'Learner',
    'Step',
    ...(settings.tests ? ['Pre', 'Post'] : []),
    'Time played',
    'Grade',
    'Gradebook',
  ];
  return (
    <section class="card">
      <h2>Learners</h2>
      <HeldGrades learners={learners} onResent={onResent} />
      {learners.length === 0 ? (
        <p class="muted">Nobody has started yet.</p>
      ) : (
        <div class="table-scroll" role="region" aria-label="Learners" tabIndex={0}>
          <table class="learners">
            <thead>
              <tr>
                {headings.map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {learners.map(({ attempt, name, tester, step, pre, post, activeMs, score, delivery }, i) => (
                <tr key={attempt ?? i}>
                  <th scope="row">
                    {attempt ? (
                      <button class="link-button" onClick={() => onOpen(attempt)}>
                        {name}
                      </button>
                    ) : (
                      name
                    )}
                    {tester && <span class="fine-print"> (in no figure)</span>}
                  </th>
                  <td>{step ? STEP_LABELS[step] : 'Not started'}</td>
                  {settings.tests &&
                    [pre, post].map((share, column) => <td key={column}>{formatShare(share)}</td>)}
                  <td>{step ? formatDuration(activeMs) : NONE}</td>
                  <td>{formatScore(score)}</td>
                  <td>
                    <DeliveryMark delivery={delivery} />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </section>
  );
}
