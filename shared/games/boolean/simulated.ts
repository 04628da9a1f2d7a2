import type { Random } from '../../random';
import {
  DIRECTIONS,
  layoutsOf,
  linesOf,
  placeOf,
  readLine,
  tokensOf,
  type BooleanMove,
  type Line,
} from './board';
import { MISREADING_NAMES, evaluate, misread, type Misreading } from './evaluate';
import { fitsGoal } from './goals';
import { isAtHand, optionsOn, shiftFor } from './solver';
import { heldCell, openKinds, type BooleanState } from './state';
import { formatLine, type Token } from './tokens';

const CONFIRM: BooleanMove = { type: 'confirm' };
/** Below 1, or a simulated learner would lose every level in which the mistake can show. */
const DECOY_SHARE = 0.7;

export function randomMove(state: BooleanState, random: Random): BooleanMove {
  const { size } = state.level;
  const held = heldCell(state);
  if (held !== null && random.next() < 0.2) return CONFIRM;
  const cell = held !== null && random.next() < 0.5 ? held : random.int(0, size * size - 1);
  return { type: 'shift', ...placeOf(size, cell), direction: random.pick(DIRECTIONS), steps: 1 };
}

const differs = (board: readonly Token[], state: BooleanState, line: Line, tokens: Token[]): boolean =>
  formatLine(readLine(board, state.level.size, line)) !== formatLine(tokens);

/** The lines that the move in progress has changed. */
function changedLines(state: BooleanState, began: readonly Token[]): Token[][] {
  const { size } = state.level;
  return linesOf(size).flatMap((line) => {
    const tokens = tokensOf(readLine(state.board, size, line));
    return differs(began, state, line, tokens) ? [tokens] : [];
  });
}

function misreadingMove(state: BooleanState, mistake: Misreading, random: Random): BooleanMove | null {
  const { size, wanted } = state.level;
  const believed = (tokens: Token[]): boolean => misread(tokens, mistake) === wanted;
  if (state.held) return changedLines(state, state.held.began).some(believed) ? CONFIRM : null;

  const [board, kinds] = [tokensOf(state.board), openKinds(state)];
  const options = optionsOn(board, size).filter(
    (option) =>
      believed(option.tokens) && differs(board, state, option.line, option.tokens) && isAtHand(state, option),
  );
  const decoys = options.filter(({ value }) => value !== wanted);
  const useful = options.filter(
    ({ value, tokens }) => value === wanted && kinds.some((kind) => fitsGoal(tokens, kind)),
  );
  const pool = decoys.length > 0 && random.next() < DECOY_SHARE ? decoys : useful;
  return pool.length > 0 ? shiftFor(state, random.pick(pool)) : null;
}

function senselessMove(state: BooleanState, random: Random): BooleanMove | null {
  if (state.held) {
    return changedLines(state, state.held.began).every((line) => evaluate(line) === null) ? CONFIRM : null;
  }
  const { size } = state.level;
  const sensible = new Set(optionsOn(tokensOf(state.board), size).map(({ slide }) => slide));
  const pool = layoutsOf(size).filter((layout) => !sensible.has(layout.slide) && isAtHand(state, layout));
  return pool.length > 0 && random.next() < DECOY_SHARE ? shiftFor(state, random.pick(pool)) : null;
}

export function mistakenMove(state: BooleanState, mistake: string, random: Random): BooleanMove | null {
  if (mistake === 'not-an-expression') return senselessMove(state, random);
  const misreading = MISREADING_NAMES.find((name) => name === mistake);
  return misreading ? misreadingMove(state, misreading, random) : null;
}
