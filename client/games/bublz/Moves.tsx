import type { VNode } from 'preact';
import { MOVES, changeOf, type BublzMove, type Triplet } from '../../../shared/games/bublz';
import { t } from './messages';
import { KEY_CAPS, formatChange, sizeOf } from './words';

interface MovesProps {
  triplet: Triplet;
  suggested?: BublzMove;
  onPress(move: BublzMove): void;
}

/** A button for each move, so that no gesture is ever needed. */
export function Moves({ triplet, suggested, onPress }: MovesProps): VNode {
  return (
    <div class="moves" role="group" aria-label={t.scoreboard.moves}>
      {MOVES.map((move) => (
        <button key={move} data-move={move} data-suggested={move === suggested} onClick={() => onPress(move)}>
          <span class="visually-hidden">{`${t.verb(move)} ${sizeOf(triplet, move)}`}</span>
          <strong aria-hidden="true">{formatChange(changeOf(triplet, move))}</strong>
          <span aria-hidden="true">
            {t.verb(move)} <kbd>{KEY_CAPS[move]}</kbd>
          </span>
        </button>
      ))}
    </div>
  );
}
