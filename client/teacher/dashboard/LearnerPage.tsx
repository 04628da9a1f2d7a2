import type { VNode } from 'preact';
import type { LearnerReply } from '../../../shared/api';
import { ResultDetails } from '../../assessment/ResultDetails';
import { request } from '../../shell/api';
import { formatScore } from '../../ui/format';
import { Icon } from '../../ui/Icon';
import { Loaded } from '../../ui/Loaded';
import { DeliveryMark } from './DeliveryMark';
import { STEP_LABELS } from './LearnerTable';

export function LearnerPage({ attempt, onBack }: { attempt: string; onBack(): void }): VNode {
  return (
    <Loaded load={() => request<LearnerReply>('GET', `/dashboard/attempts/${attempt}`)}>
      {({ name, result }) => (
        <>
          <section class="card staff-head">
            <div>
              <h2>{name}</h2>
              <p>
                {STEP_LABELS[result.step]}. Grade: <strong>{formatScore(result.score)}</strong>{' '}
                <DeliveryMark delivery={result.delivery} />
              </p>
              {result.delivery.reason && <p class="banner">{result.delivery.reason}</p>}
            </div>
            <button class="button small" onClick={onBack}>
              <Icon name="back" /> Whole class
            </button>
          </section>
          <ResultDetails result={result} />
        </>
      )}
    </Loaded>
  );
}
