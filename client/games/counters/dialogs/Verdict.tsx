import type { ComponentChildren, VNode } from 'preact';
import { Sheep, type Mood } from '../art/Sheep';

/** Purl, beside what a dialog has to say. */
export function Verdict({ mood, children }: { mood?: Mood; children: ComponentChildren }): VNode {
  return (
    <div class="verdict">
      <Sheep mood={mood} />
      <p>{children}</p>
    </div>
  );
}
