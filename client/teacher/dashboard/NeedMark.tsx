import type { VNode } from 'preact';
import type { Need } from '../../../shared/api';

const LABELS: Record<Need['kind'], string> = { stuck: 'Stuck', idle: 'Idle', low: 'Low' };

export function NeedMark({ need: { kind, why } }: { need: Need }): VNode {
  return (
    <span class="need">
      <span class="mark" data-state={kind}>
        {LABELS[kind]}
      </span>{' '}
      {why}
    </span>
  );
}
