import type { VNode } from 'preact';
import type { Delivery } from '../../../shared/api';
import { NONE, formatScore } from '../../ui/format';

const LABELS: Record<Delivery['state'], string> = {
  none: NONE,
  ungraded: 'Ungraded',
  waiting: 'Waiting',
  delivered: 'Delivered',
  parked: 'Not accepted',
};

export function DeliveryMark({ delivery: { state, late, deliveredScore } }: { delivery: Delivery }): VNode {
  return (
    <>
      <span class="mark" data-state={state}>
        {LABELS[state]}
      </span>
      {late && state !== 'none' && (
        <span class="mark" data-state="waiting">
          Late
        </span>
      )}
      {state !== 'delivered' && deliveredScore !== null && (
        <span class="fine-print"> has {formatScore(deliveredScore)}</span>
      )}
    </>
  );
}
