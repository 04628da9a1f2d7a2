import type { VNode } from 'preact';
import { Cube } from './Cube';
import { Sheep } from './Sheep';

export function Mascot(): VNode {
  return (
    <div class="mascot" aria-hidden="true">
      <Cube value={2} />
      <Cube value={5} />
      <Sheep mood="glad" />
      <Cube value={3} />
      <Cube value={1} />
    </div>
  );
}
