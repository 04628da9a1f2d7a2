import type { VNode } from 'preact';
import type { StudyReply } from '../../shared/api';

export function StudyMark({ study: { closed, frozenAt } }: { study: StudyReply }): VNode {
  const state = closed ? 'Closed' : frozenAt ? 'Running' : 'Nobody enrolled yet';
  return (
    <span class="study-mark" data-state={state}>
      {state}
    </span>
  );
}
