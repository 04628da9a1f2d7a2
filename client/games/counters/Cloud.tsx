import type { ComponentChildren, VNode } from 'preact';
import type { Scene } from '../../../shared/games/counters';
import { t } from './messages';

/** The wool cloud that the cubes fall from. It carries the level, the counter and the score. */
export function Cloud({ scene, children }: { scene: Scene; children?: ComponentChildren }): VNode {
  const { level, counter, collected, tutorial, hinted } = scene;
  return (
    <div class="cloud">
      <p class="tally">
        <strong>{t.level(level, tutorial)}</strong>{' '}
        <span>{tutorial || hinted ? t.practice : t.cubes(collected)}</span>
      </p>
      <p class="counter" key={counter}>
        <span>{t.counter}</span> <strong>{counter}</strong>
      </p>
      <div class="tools">{children}</div>
    </div>
  );
}
