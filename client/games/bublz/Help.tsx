import type { VNode } from 'preact';
import { MAX_BUBBLES, MOVES, TARGETS_PER_LEVEL, changeOf, type Triplet } from '../../../shared/games/bublz';
import { Dialog } from '../../ui/Dialog';
import { GESTURES, KEY_CAPS, describeMove, formatChange } from './words';

const GOAL = 'Make the number of bubbles match the target. Fewer moves win more stars.';
const TIP = `Going past the target and popping back can be the shortest way. Up to ${MAX_BUBBLES} bubbles fit. Your marks come from ${TARGETS_PER_LEVEL} new targets in a row.`;

export function Help({ triplet, onClose }: { triplet: Triplet; onClose(): void }): VNode {
  const lines = MOVES.map(
    (move) => `${GESTURES[move]} a bubble to ${describeMove(triplet, move).toLowerCase()}.`,
  );
  return (
    <Dialog title="How to play" speech={[GOAL, ...lines, TIP].join(' ')} onClose={onClose}>
      <p>{GOAL}</p>
      <ul class="help-moves">
        {MOVES.map((move, i) => (
          <li key={move}>
            <strong data-move={move}>{formatChange(changeOf(triplet, move))}</strong>
            <span>
              {lines[i]} Or press its button, or <kbd>{KEY_CAPS[move]}</kbd>.
            </span>
          </li>
        ))}
      </ul>
      <p class="fine-print">{TIP}</p>
      <button class="button primary" autofocus onClick={onClose}>
        Got it
      </button>
    </Dialog>
  );
}
