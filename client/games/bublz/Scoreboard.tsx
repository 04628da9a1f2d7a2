import type { VNode } from 'preact';
import type { BublzState } from '../../../shared/games/bublz';
import { formatSum } from './words';

export function Scoreboard({ state }: { state: BublzState }): VNode {
  const { count, target, route } = state;
  return (
    <>
      <dl class="scoreboard">
        <div>
          <dt>Bubbles</dt>
          <dd key={route.length} class="bump" data-shows="count">
            {count}
          </dd>
        </div>
        <div class="target">
          <dt>Target</dt>
          <dd data-shows="target">{target}</dd>
        </div>
        <div>
          <dt>Moves</dt>
          <dd data-shows="moves">{route.length - 1}</dd>
        </div>
      </dl>
      <p key={route.length} class="sum bump" aria-hidden="true">
        {formatSum(state)}
      </p>
    </>
  );
}
