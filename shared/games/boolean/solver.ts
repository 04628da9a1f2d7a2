import {
  cellsOf,
  isSameLine,
  layoutsOf,
  linesOf,
  readLine,
  shiftOf,
  tokensOf,
  type BooleanMove,
  type Layout,
  type Line,
  type Shift,
  type Size,
} from './board';
import { evaluate } from './evaluate';
import { fitsGoal, type GoalKind } from './goals';
import { heldCell, lessonOf, openKinds, outcome, type BooleanState, type Puzzle } from './state';
import { isJoiner, isValue, type Token } from './tokens';

/** An expression that one slide would make. */
export interface Option extends Layout {
  tokens: Token[];
  value: boolean;
}

export function matchingLines(board: readonly Token[], { size, wanted }: Puzzle): Line[] {
  return linesOf(size).filter(
    (line) => takesTurns(board, cellsOf(size, line)) && evaluate(readLine(board, size, line)) === wanted,
  );
}

/** Values and operators must take turns. Most lines fail at that, which is much cheaper to see than to read them. */
function takesTurns(board: readonly Token[], cells: readonly number[]): boolean {
  let wantsValue = true;
  for (let at = 0; at < cells.length; at++) {
    const token = board[cells[at]!];
    if (wantsValue === (isJoiner(token) || token === ')')) return false;
    wantsValue = !isValue(token) && token !== ')';
  }
  return !wantsValue;
}

/** Every expression, true or false, that is one slide away. */
export function optionsOn(board: readonly Token[], size: Size): Option[] {
  const options: Option[] = [];
  for (const { slide, line, cells } of layoutsOf(size)) {
    if (!takesTurns(board, cells)) continue;
    const tokens = cells.map((cell) => board[cell]!);
    const value = evaluate(tokens);
    if (value !== null) options.push({ slide, line, cells, tokens, value });
  }
  return options;
}

const goalsServed = (tokens: readonly Token[], kinds: readonly GoalKind[]): number =>
  kinds.filter((kind) => fitsGoal(tokens, kind)).length;

/** The matches one slide away that serve any of `kinds`, those that serve the most first. */
export function usefulOptions(board: readonly Token[], puzzle: Puzzle, kinds: readonly GoalKind[]): Option[] {
  return optionsOn(board, puzzle.size)
    .filter(({ value }) => value === puzzle.wanted)
    .map((option) => ({ option, served: goalsServed(option.tokens, kinds) }))
    .filter(({ served }) => served > 0)
    .sort((a, b) => b.served - a.served)
    .map(({ option }) => option);
}

/** Whether the player can make that slide now: with the held block if there is one, and as the tutorial allows. */
export function isAtHand(state: BooleanState, { slide: { line } }: Layout): boolean {
  const [cell, lesson] = [heldCell(state), lessonOf(state)];
  if (lesson && !isSameLine(lesson.line, line)) return false;
  return cell === null || cellsOf(state.level.size, line).includes(cell);
}

/** Takes hold of the block that completes the line, so that a hint points at the one that matters. */
export function shiftFor(state: BooleanState, { slide, cells }: Layout): Shift {
  const { size } = state.level;
  const sliding = cellsOf(size, slide.line);
  return shiftOf(size, slide, heldCell(state) ?? cells.find((cell) => sliding.includes(cell))!);
}

/** The useful match to make next. Null if the move in progress has made one already, or cannot reach one. */
export function bestOption(state: BooleanState): Option | null {
  const { level } = state;
  const [board, kinds] = [tokensOf(state.board), openKinds(state)];
  const lines = linesOf(level.size).map((line) => readLine(board, level.size, line));
  if (lines.some((tokens) => evaluate(tokens) === level.wanted && goalsServed(tokens, kinds) > 0))
    return null;
  return usefulOptions(board, level, kinds).find((option) => isAtHand(state, option)) ?? null;
}

export function hint(state: BooleanState): BooleanMove | null {
  if (outcome(state).status !== 'playing') return null;
  const option = bestOption(state);
  return option ? shiftFor(state, option) : { type: 'confirm' };
}
