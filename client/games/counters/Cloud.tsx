import type { ComponentChildren, VNode } from 'preact';
import type { Scene } from '../../../shared/games/counters';
import { counted } from '../../ui/format';
import { levelName } from './words';

/** The wool cloud that the cubes fall from. It carries the level, the counter and the score. */
export function Cloud({ scene, children }: { scene: Scene; children?: ComponentChildren }): VNode {
  const { counter, collected, tutorial, hinted } = scene;
  return (
    <div class="cloud">
      <p class="tally">
        <strong>{levelName(scene)}</strong>{' '}
        <span>{tutorial || hinted ? 'Practice' : counted(collected, 'cube')}</span>
      </p>
      <p class="counter" key={counter}>
        <span>Counter</span> <strong>{counter}</strong>
      </p>
      <div class="tools">{children}</div>
    </div>
  );
}
