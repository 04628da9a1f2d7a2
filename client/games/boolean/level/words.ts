import {
  cellAt,
  clearsInstantly,
  describeHint,
  explainMiss,
  goalProgress,
  lessonOf,
  lineName,
  movesLeft,
  readLine,
  speakLine,
  tokensOf,
  type BooleanState,
  type Place,
} from '../../../../shared/games/boolean';
import { counted } from '../../../ui/format';
import { isPlaying } from '../host';

export function describeCursor({ board, level: { size } }: BooleanState, place: Place): string {
  const tokens = tokensOf(board);
  const read = (axis: 'row' | 'column'): string =>
    `The ${axis} reads ${speakLine(readLine(tokens, size, { axis, index: place[axis] }))}.`;
  const block = speakLine([tokens[cellAt(size, place)]!]);
  return `Row ${place.row + 1}, column ${place.column + 1}: ${block}. ${read('row')} ${read('column')}`;
}

/** All that a screen reader needs to begin or resume. */
export function describeLevel(state: BooleanState): string {
  const goals = goalProgress(state).map(({ text, made }) => `${text} ${made} so far.`);
  const left = movesLeft(state);
  return [...goals, left === null ? '' : `${counted(left, 'move')} left.`].join(' ');
}

function missWords(state: BooleanState): string {
  const [nearest] = explainMiss(state);
  const swaps = state.last.ending!.swapped.length;
  const swapped = swaps > 0 ? ` I swapped ${counted(swaps, 'block')}.` : '';
  if (!nearest) return `No match: every line reads as it did before.${swapped}`;
  const { line, explanation } = nearest;
  const reason =
    explanation.value === null
      ? `. ${explanation.summary.split('. ')[1]!.replace(/\.$/, '')}`
      : `: it is ${explanation.value}, and we need ${state.level.wanted}`;
  return `No match in ${lineName(line)}${reason}.${swapped}`;
}

function lessonWords(state: BooleanState): string {
  const { text, instant } = lessonOf(state)!;
  if (!state.held) return state.last.ending?.waves.length === 0 ? `${missWords(state)} Try again.` : text;
  return !instant && describeHint(state)!.move.type === 'confirm'
    ? 'That’s it! Now press Confirm, or Enter. In levels, a line clears only when you end your move.'
    : text;
}

/** What Blurbus says of a board at rest. Outside the tutorial he never says if an unconfirmed line is true. */
export function coaching(state: BooleanState): string {
  const { held, level, last } = state;
  const matches = last.ending?.waves.flatMap((wave) => wave.matches) ?? [];
  if (lessonOf(state)) return lessonWords(state);
  if (last.ending && matches.length === 0) return missWords(state);
  if (matches.length > 0) {
    const cheer = last.ending!.goalsMet.length > 0 && isPlaying(state) ? 'Goal met!' : 'Ribbit!';
    return `${cheer} ${matches.length > 1 ? `${matches.length} matches at once.` : `${matches[0]!.text} is ${level.wanted}.`}`;
  }
  if (!held) return `Slide a row or column so that a whole line is ${level.wanted}.`;
  if (movesLeft(state) === 0) return 'This is your last move. Confirm when you are ready.';
  return clearsInstantly(state)
    ? 'Keep going. Moving the same block again is free.'
    : `Is a line ${level.wanted}? Then confirm. Moving the same block again is free.`;
}
