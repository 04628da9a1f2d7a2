import {
  cellsOf,
  isSameLine,
  layoutCellsOf,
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

/** For each block: 1 if a value must come just before it, and 2 more if one ends with it. */
function turnsOn(board: readonly Token[]): number[] {
  return board.map((token) => (token === ')' ? 3 : isJoiner(token) ? 1 : isValue(token) ? 2 : 0));
}

/** Values and operators must take turns. Most lines fail at that, which is much cheaper to see than to read them. */
function takesTurns(turns: number[], cells: ArrayLike<number>, start: number, size: Size): boolean {
  let afterValue = 0;
  for (let at = start; at < start + size; at++) {
    const turn = turns[cells[at]!]!;
    if ((turn & 1) !== afterValue) return false;
    afterValue = turn >> 1;
  }
  return afterValue === 1;
}

export function matchingLines(board: readonly Token[], { size, wanted }: Puzzle): Line[] {
  const turns = turnsOn(board);
  return linesOf(size).filter(
    (line) =>
      takesTurns(turns, cellsOf(size, line), 0, size) && evaluate(readLine(board, size, line)) === wanted,
  );
}

/** Every expression, true or false, that is one slide away. */
export function optionsOn(board: readonly Token[], size: Size): Option[] {
  const options: Option[] = [];
  const [turns, layouts, allCells] = [turnsOn(board), layoutsOf(size), layoutCellsOf(size)];
  for (let i = 0; i < layouts.length; i++) {
    if (!takesTurns(turns, allCells, i * size, size)) continue;
    const { slide, line, cells } = layouts[i]!;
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
