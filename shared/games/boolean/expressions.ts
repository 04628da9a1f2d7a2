import { createRandom } from '../../random';
import { MISREADING_NAMES, evaluate, misleads } from './evaluate';
import { fitsGoal, type GoalKind } from './goals';
import { memo } from './memo';
import type { Puzzle } from './state';
import { isJoiner, type Token } from './tokens';

type Pool = readonly (readonly Token[])[];

/**
 * Every tidy expression of that length over those blocks, in a fixed order. Three NOTs in a row, doubled
 * brackets and brackets round one value are valid, but no fun to be dealt.
 */
export const expressionsOf: (length: number, blocks: readonly Token[]) => Pool = memo(
  (length: number, blocks: readonly Token[]) => {
    const found: Token[][] = [];
    const line: Token[] = [];
    const afterValue = blocks.filter((token) => isJoiner(token) || token === ')');
    const beforeValue = blocks.filter((token) => !afterValue.includes(token));
    /** Bit n of `equals` is set once depth n has its `=`. This runs before the engine has warmed up. */
    const grow = (at: number, depth: number, wantsValue: boolean, equals: number): void => {
      if (at + depth + (wantsValue ? 1 : 0) > length) return;
      if (at === length) return void found.push(line.slice());
      const last = at > 0 ? line[at - 1] : null;
      const second = at > 1 ? line[at - 2] : null;
      const bit = 1 << depth;
      const choices = wantsValue ? beforeValue : afterValue;
      for (let i = 0; i < choices.length; i++) {
        const token = (line[at] = choices[i]!);
        if (token === 'NOT') {
          if (last !== 'NOT' || second !== 'NOT') grow(at + 1, depth, true, equals);
        } else if (token === '(') {
          if (last !== '(') grow(at + 1, depth + 1, true, equals);
        } else if (token === ')') {
          if (depth > 0 && second !== '(') grow(at + 1, depth - 1, false, equals & ~bit);
        } else if (token === '=') {
          if (!(equals & bit)) grow(at + 1, depth, true, equals | bit);
        } else {
          grow(at + 1, depth, !wantsValue, equals);
        }
      }
    };
    grow(0, 0, true, 0);
    return found;
  },
  (length, blocks) => `${length} ${blocks}`,
);

/** Working out all the thousands of nine-block lines would hold up the first deal. */
const MOST_LINES = 400;

function thinned(pool: Pool): Pool {
  const random = createRandom(pool.length);
  return pool.filter(() => random.next() * pool.length < MOST_LINES);
}

/** Lines that would match and serve a goal of that kind. */
export const matchesFor: (puzzle: Puzzle, kind: GoalKind) => Pool = memo(
  ({ size, blocks, wanted }: Puzzle, kind: GoalKind) =>
    thinned(expressionsOf(size, blocks).filter((line) => fitsGoal(line, kind))).filter(
      (line) => evaluate(line) === wanted,
    ),
  ({ size, blocks, wanted }, kind) => `${size} ${blocks} ${wanted} ${kind}`,
);

/** For each mistake that can show in the puzzle, lines that look like a match to it and are not one. */
export const decoysFor: (puzzle: Puzzle) => Pool[] = memo(
  ({ size, blocks, wanted }: Puzzle) => {
    const wrong = thinned(expressionsOf(size, blocks)).filter((line) => evaluate(line) !== wanted);
    const pools = MISREADING_NAMES.map((mistake) => wrong.filter((line) => misleads(line, mistake)));
    return pools.filter((pool) => pool.length > 0);
  },
  ({ size, blocks, wanted }) => `${size} ${blocks} ${wanted}`,
);
