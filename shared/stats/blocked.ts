import { upperTail } from './ancova';
import { TINY, deviations, sumOfProducts, sumOfSquares, type Figure } from './describe';
import { tTest } from './t-test';

export interface BlockedResult {
  F: Figure;
  df1: number;
  df2: number;
  p: Figure;
  /** The first group less the second, and its interval. Null for more than two groups. */
  adjustedDiff: Figure;
  ciLow: Figure;
  ciHigh: Figure;
}

interface Person {
  pre: number;
  post: number;
  group?: string;
}

/** What is left of `column` once each column of `basis`, which are orthogonal, has explained what it can. */
function residuals(column: number[], basis: readonly number[][]): number[] {
  return basis.reduce((rest, known) => {
    const slope = sumOfProducts(rest, known) / sumOfSquares(known);
    return rest.map((value, i) => value - slope * known[i]!);
  }, column);
}

/**
 * The model post ~ pre + block + group. Centring within each block stands in for the blocks' own terms
 * (Frisch–Waugh–Lovell). Null where the blocks leave the groups' differences undefined.
 */
export function blocked(blocks: readonly Person[][], groups: readonly string[]): BlockedResult | null {
  const centred = (valueOf: (person: Person) => number): number[] =>
    blocks.flatMap((people) => deviations(people.map(valueOf)));
  const dummies = groups.slice(0, -1).map((name) => centred(({ group }) => Number(group === name)));
  const basis: number[][] = [];
  for (const column of [centred(({ pre }) => pre), ...dummies]) {
    basis.push(residuals(column, basis));
    if (sumOfSquares(basis.at(-1)!) < TINY) return null;
  }
  const post = centred((person) => person.post);
  const [df1, df2] = [dummies.length, post.length - blocks.length - basis.length];
  if (df2 < 1) return null;

  const rss = sumOfSquares(residuals(post, basis));
  const explained = sumOfSquares(residuals(post, basis.slice(0, 1))) - rss;
  const mse = rss / df2;
  const F = Math.sqrt(mse) < TINY ? null : Math.max(0, explained) / df1 / mse;
  const spread = sumOfSquares(basis[1]!);
  const adjustedDiff = df1 === 1 ? sumOfProducts(post, basis[1]!) / spread : null;
  const { ciLow, ciHigh } = tTest(adjustedDiff, Math.sqrt(mse / spread), df2);
  return { F, df1, df2, p: F === null ? null : upperTail(F, df1, df2), adjustedDiff, ciLow, ciHigh };
}
