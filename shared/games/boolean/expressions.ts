import { createRandom } from '../../random';
import { MISREADING_NAMES, evaluate, misleads } from './evaluate';
import { fitsGoal, type GoalKind } from './goals';
import { memo } from './memo';
import type { Puzzle } from './state';
import { findFault } from './syntax';
import { isJoiner, isValue, type Token } from './tokens';

type Pool = readonly (readonly Token[])[];

/** Valid, but no fun to be dealt: three NOTs in a row, doubled brackets, or brackets round one value. */
function isClutter(line: readonly Token[], next: Token): boolean {
  const [second, last] = [line.at(-2), line.at(-1)];
  if (next === 'NOT') return last === 'NOT' && second === 'NOT';
  return next === '(' ? last === '(' : next === ')' && second === '(';
}

/** Every tidy expression of that length over those blocks, in a fixed order. */
export const expressionsOf: (length: number, blocks: readonly Token[]) => Pool = memo(
  (length: number, blocks: readonly Token[]) => {
    const found: Token[][] = [];
    const line: Token[] = [];
    const afterValue = blocks.filter((token) => isJoiner(token) || token === ')');
    const beforeValue = blocks.filter((token) => !afterValue.includes(token));
    const grow = (depth: number, wantsValue: boolean): void => {
      if (depth < 0 || line.length + depth + Number(wantsValue) > length) return;
      if (line.length === length && !findFault(line)) found.push([...line]);
      for (const token of line.length === length ? [] : wantsValue ? beforeValue : afterValue) {
        if (isClutter(line, token)) continue;
        line.push(token);
        grow(depth + Number(token === '(') - Number(token === ')'), !isValue(token) && token !== ')');
        line.pop();
      }
    };
    grow(0, true);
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
