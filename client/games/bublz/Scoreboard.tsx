import type { VNode } from 'preact';
import type { BublzState } from '../../../shared/games/bublz';
import { t } from './messages';
import { formatSum } from './words';

export function Scoreboard({ state }: { state: BublzState }): VNode {
  const { count, target, route } = state;
  return (
    <>
      <dl class="scoreboard">
        <div>
          <dt>{t.scoreboard.count}</dt>
          <dd key={route.length} class="bump" data-shows="count">
            {count}
          </dd>
        </div>
        <div class="target">
          <dt>{t.scoreboard.target}</dt>
          <dd data-shows="target">{target}</dd>
        </div>
        <div>
          <dt>{t.scoreboard.moves}</dt>
          <dd data-shows="moves">{route.length - 1}</dd>
        </div>
      </dl>
      <p key={route.length} class="sum bump" aria-hidden="true">
        {formatSum(state)}
      </p>
    </>
  );
}
