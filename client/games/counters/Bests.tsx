import type { VNode } from 'preact';
import { personalBests } from '../../../shared/games/counters';
import type { Host } from './host';

const MOST_STRIPES = 10;

/** The learner's records, and a scarf that is knitted stripe by stripe up to the teacher's goal. */
export function Bests({ host }: { host: Host }): VNode {
  const { cleared, collected } = personalBests(host.runs);
  const { goal } = host.settings;
  const stripes = Math.min(goal, MOST_STRIPES);
  return (
    <div class="bests">
      <dl>
        <div>
          <dt>Best level</dt>
          <dd>{cleared}</dd>
        </div>
        <div>
          <dt>High score</dt>
          <dd>{collected}</dd>
        </div>
      </dl>
      <div class="scarf" aria-hidden="true">
        {Array.from({ length: stripes }, (_, i) => (
          <i key={i} data-yarn={i % 6} data-knitted={(i + 1) * goal <= cleared * stripes} />
        ))}
      </div>
      <p>
        {cleared >= goal ? 'Goal reached!' : `Goal: clear level ${goal}.`}
        {host.tries === 'first' && ' Only your first game earns marks.'}
      </p>
    </div>
  );
}
