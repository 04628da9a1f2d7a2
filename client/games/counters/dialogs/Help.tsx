import type { VNode } from 'preact';
import { Dialog } from '../../../ui/Dialog';
import { Cube } from '../art/Cube';
import { Basket, Bomb } from '../art/things';

const TAKE = 'Tap cubes and add them in your head. A cube that you leave costs nothing.';
const SUBMIT = 'Swipe right to submit when your sum matches the counter. A wrong sum means back to level 1.';
const BOMB = 'Lost count? Swipe down for a bomb, which empties the basket. You have three in a game.';
const CALM = 'Too fast? Pause and switch on calm mode. The marks are the same.';

export function Help({ onClose }: { onClose(): void }): VNode {
  return (
    <Dialog title="How to play" speech={[TAKE, SUBMIT, BOMB, CALM].join(' ')} class="felt" onClose={onClose}>
      <ul class="how-to">
        <li>
          <Cube value={3} /> {TAKE}
        </li>
        <li>
          <Basket /> {SUBMIT}
        </li>
        <li>
          <Bomb /> {BOMB}
        </li>
      </ul>
      <p class="fine-print">{CALM}</p>
      <p class="fine-print">
        Keys: a cube’s letter takes it. <kbd>→</kbd>&nbsp;submit <kbd>↓</kbd>&nbsp;bomb <kbd>N</kbd>
        &nbsp;new&nbsp;cubes <kbd>H</kbd>&nbsp;hint <kbd>P</kbd>&nbsp;pause
      </p>
      <div class="actions">
        <button class="patch" autofocus onClick={onClose}>
          Got it
        </button>
      </div>
    </Dialog>
  );
}
