import { memo } from './memo';
import type { Token } from './tokens';

export type Size = 5 | 7 | 9;

/** A block keeps its id while it slides and falls, and no id is used twice in a run. */
export interface Block {
  id: number;
  token: Token;
}

/** Both count from 0 at the top left. A board is a flat list, row by row; a cell is an index into it. */
export interface Place {
  row: number;
  column: number;
}

export interface Line {
  axis: 'row' | 'column';
  index: number;
}

/** A line rotated `by` places to the right or down, from 1 to size − 1. */
export interface Slide {
  line: Line;
  by: number;
}

export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** Rotates the row or column of the block at that place. An arrow key is one step; a drag may be more. */
export interface Shift extends Place {
  type: 'shift';
  direction: Direction;
  steps: number;
}

export type BooleanMove = Shift | { type: 'confirm' };

/** A loop, as `Array.from` is ten times slower and a deal calls this hundreds of times. */
export function range(length: number): number[] {
  const numbers: number[] = [];
  for (let i = 0; i < length; i++) numbers.push(i);
  return numbers;
}

export const tokensOf = (board: readonly Block[]): Token[] => board.map((block) => block.token);
export const cellAt = (size: Size, { row, column }: Place): number => row * size + column;
export const placeOf = (size: Size, cell: number): Place => ({
  row: Math.floor(cell / size),
  column: cell % size,
});

export const isSameLine = (a: Line, b: Line): boolean => a.axis === b.axis && a.index === b.index;

export const linesOf = (size: Size): Line[] =>
  range(2 * size).map((i) => ({ axis: i < size ? 'row' : 'column', index: i % size }));

/** In reading order: left to right, or top to bottom. */
export const cellsOf: (size: Size, line: Line) => readonly number[] = memo(
  (size: Size, { axis, index }: Line) =>
    range(size).map((i) => (axis === 'row' ? index * size + i : i * size + index)),
  (size, { axis, index }) => (size * 10 + index) * (axis === 'row' ? 1 : -1),
);

export const readLine = <T>(board: readonly T[], size: Size, line: Line): T[] =>
  cellsOf(size, line).map((cell) => board[cell]!);

export function slid<T>(board: readonly T[], size: Size, { line, by }: Slide): T[] {
  const next = [...board];
  const cells = cellsOf(size, line);
  cells.forEach((cell, i) => (next[cells[(i + by) % size]!] = board[cell]!));
  return next;
}

export function slideOf(size: Size, { row, column, direction, steps }: Shift): Slide {
  const across = direction === 'left' || direction === 'right';
  return {
    line: across ? { axis: 'row', index: row } : { axis: 'column', index: column },
    by: direction === 'right' || direction === 'down' ? steps : size - steps,
  };
}

/** The shorter way round to make `slide` with the block at `cell`. */
export function shiftOf(size: Size, { line, by }: Slide, cell: number): Shift {
  const [back, on] = line.axis === 'row' ? (['left', 'right'] as const) : (['up', 'down'] as const);
  const steps = Math.min(by, size - by);
  return { type: 'shift', ...placeOf(size, cell), direction: steps === by ? on : back, steps };
}

/** One line that a slide changes, and the cells, before the slide, of the blocks that it will then read. */
export interface Layout {
  slide: Slide;
  line: Line;
  cells: number[];
}

/** Every way in which one slide can make a line. The solver looks through them; the dealer fills one in. */
export const layoutsOf: (size: Size) => readonly Layout[] = memo(
  (size: Size) => {
    const lines = linesOf(size);
    const slides = lines.flatMap((line) => range(size - 1).map((i) => ({ line, by: i + 1 })));
    return slides.flatMap((slide) => {
      const sources = slid(range(size * size), size, slide);
      return lines
        .filter((line) => line === slide.line || line.axis !== slide.line.axis)
        .map((line) => ({ slide, line, cells: readLine(sources, size, line) }));
    });
  },
  (size) => size,
);

/** The cells of each of `layoutsOf` in turn, for the loops that go through them all. */
export const layoutCellsOf: (size: Size) => Uint8Array = memo(
  (size: Size) => Uint8Array.from(layoutsOf(size).flatMap(({ cells }) => cells)),
  (size) => size,
);

/** Takes out the `cleared` cells and lets the rest fall. The gaps left at the top are null. */
export function fallen(board: readonly Block[], size: Size, cleared: ReadonlySet<number>): (Block | null)[] {
  const next: (Block | null)[] = board.map(() => null);
  for (const index of range(size)) {
    const cells = cellsOf(size, { axis: 'column', index });
    const kept = cells.filter((cell) => !cleared.has(cell));
    kept.forEach((cell, i) => (next[cells[size - kept.length + i]!] = board[cell]!));
  }
  return next;
}
