import type { Random } from '../../random';
import { layoutCellsOf, range, type Size } from './board';
import { decoysFor, matchesFor } from './expressions';
import type { GoalKind } from './goals';
import { matchingLines, usefulOptions } from './solver';
import type { Puzzle } from './state';
import { TOKENS, type Token } from './tokens';

/** Roughly how often each block comes in an expression. */
const WEIGHTS: Record<Token, number> = { T: 3, F: 4, AND: 3, OR: 2, NOT: 2, '=': 1, '(': 1, ')': 1 };
/** At most 31, as each is one bit in `plant`. */
const LINES_TRIED = 24;
/** A try fails mostly by leaving a match on the board, so a handful are enough; this only stops a hang. */
const MAX_TRIES = 1000;

/** A board being made. Only the `free` cells may still change. */
interface Draft {
  size: Size;
  board: Token[];
  free: boolean[];
}

/** Fills the gaps of a board at random. */
export function drawInto(gapped: readonly (Token | null)[], { blocks }: Puzzle, random: Random): Token[] {
  const bag = blocks.flatMap((token) => range(WEIGHTS[token]).map(() => token));
  return gapped.map((token) => token ?? random.pick(bag));
}

/** At `place * TOKENS.length + token`, which of `lines` have that token there: one bit for each line. */
function linesByToken(lines: readonly (readonly Token[])[], size: number): Int32Array {
  const having = new Int32Array(size * TOKENS.length);
  for (let index = 0; index < lines.length; index++)
    for (let at = 0; at < size; at++)
      having[at * TOKENS.length + TOKENS.indexOf(lines[index]![at]!)]! |= 1 << index;
  return having;
}

/** The index of the lowest bit that is set. */
const firstOf = (bits: number): number => 31 - Math.clz32(bits & -bits);

/**
 * Puts one of `lines` a slide away from being read, changing as few blocks as it can, if there is room. Of two
 * that change as few, the earlier line is taken.
 */
function plant({ size, board, free }: Draft, lines: readonly (readonly Token[])[], random: Random): void {
  const cells = layoutCellsOf(size);
  let start = size * random.int(0, cells.length / size - 1);
  const having = linesByToken(lines, size);
  const tokens = board.map((token) => TOKENS.indexOf(token));
  const all = ~(-1 << lines.length);
  /** At each number, the lines that fit the layout and keep at least so many of its blocks. */
  const keeping = new Int32Array(size + 1);
  const best = { start: 0, index: 0, kept: -1 };
  // The server's busiest loop. It tries all the lines on a layout at once.
  for (let left = cells.length; left > 0; left -= size, start += size) {
    if (start === cells.length) start = 0;
    let fitting = all;
    let mostKept = 0;
    for (let at = 0; at < size && fitting !== 0; at++) {
      const cell = cells[start + at]!;
      const same = having[at * TOKENS.length + tokens[cell]!]!;
      if (!free[cell]) fitting &= same;
      if ((fitting & same) !== 0) mostKept++;
    }
    if (fitting === 0 || mostKept < best.kept) continue;
    if (mostKept === best.kept && firstOf(fitting) >= best.index) continue;
    keeping[0] = fitting;
    for (let at = 0; at < size; at++) {
      const same = having[at * TOKENS.length + tokens[cells[start + at]!]!]!;
      keeping[at + 1] = 0;
      for (let count = at; count >= 0; count--) keeping[count + 1]! |= keeping[count]! & same;
    }
    let kept = size;
    while (keeping[kept] === 0) kept--;
    const index = firstOf(keeping[kept]!);
    if (kept > best.kept || (kept === best.kept && index < best.index))
      Object.assign(best, { start, index, kept });
  }
  if (best.kept < 0) return;
  lines[best.index]!.forEach((token, at) => {
    const cell = cells[best.start + at]!;
    board[cell] = token;
    free[cell] = false;
  });
}

const sample = <T>(pool: readonly T[], count: number, random: Random): T[] =>
  range(count).map(() => random.pick(pool));

/** Makes boards until one has no match, and a match of one of `kinds` within a slide. */
function firstPlayable(
  puzzle: Puzzle,
  kinds: readonly GoalKind[],
  make: (tries: number) => Token[],
): Token[] | null {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const board = make(tries);
    if (matchingLines(board, puzzle).length === 0 && usefulOptions(board, puzzle, kinds).length > 0) {
      return board;
    }
  }
  return null;
}

/**
 * Fills the gaps, which must include a whole line, so that a useful match is one slide away. Where there is
 * room it adds decoys: without them, any line that is an expression would match, and none need be worked out.
 */
export function fillPlayable(
  gapped: readonly (Token | null)[],
  puzzle: Puzzle,
  kinds: readonly GoalKind[],
  random: Random,
): Token[] {
  // An empty board has room for any line, so there is no need to look for one that fits.
  const count = gapped.every((token) => token === null) ? 1 : LINES_TRIED;
  const filled = firstPlayable(puzzle, kinds, () => {
    const free = gapped.map((token) => token === null);
    const draft = { size: puzzle.size, board: drawInto(gapped, puzzle, random), free };
    const [drawn] = usefulOptions(draft.board, puzzle, kinds);
    if (drawn) drawn.cells.forEach((cell) => (free[cell] = false));
    else plant(draft, sample(matchesFor(puzzle, random.pick(kinds)), count, random), random);
    for (const pool of random.shuffle(decoysFor(puzzle))) {
      plant(draft, sample(pool, count, random), random);
    }
    return draft.board;
  });
  if (filled) return filled;
  if (count === 1)
    throw new RangeError(`No ${puzzle.size}×${puzzle.size} board offers a match of: ${kinds.join(', ')}.`);
  // Rarely, every useful line in the gaps would also complete a match across it.
  return wholeNewBoard(puzzle, kinds, random);
}

const wholeNewBoard = (puzzle: Puzzle, kinds: readonly GoalKind[], random: Random): Token[] =>
  fillPlayable(
    range(puzzle.size ** 2).map(() => null),
    puzzle,
    kinds,
    random,
  );

/** After a miss: the same board if a useful match is still one slide away, or else with a few blocks swapped. */
export function restock(board: Token[], puzzle: Puzzle, kinds: readonly GoalKind[], random: Random): Token[] {
  const swapped = firstPlayable(puzzle, kinds, (tries) => {
    if (tries === 0) return board;
    const draft = { size: puzzle.size, board: [...board], free: board.map(() => true) };
    // The closest line may always leave a match behind, so later tries choose among fewer.
    const count = Math.ceil(LINES_TRIED / tries);
    plant(draft, sample(matchesFor(puzzle, random.pick(kinds)), count, random), random);
    return draft.board;
  });
  return swapped ?? wholeNewBoard(puzzle, kinds, random);
}
