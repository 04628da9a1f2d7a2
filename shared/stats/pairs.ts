/** One entry for each person in both lists; null is a missing test. */
export interface Scores {
  pre: readonly (number | null)[];
  post: readonly (number | null)[];
}

export interface Pairs {
  /** Where each pair stood in the input. */
  rows: number[];
  pre: number[];
  post: number[];
  gains: number[];
}

/** Keeps the people who have both scores. */
export function completePairs(scores: Scores): Pairs {
  if (scores.pre.length !== scores.post.length) {
    throw new RangeError(
      `There are ${scores.pre.length} pre-test scores but ${scores.post.length} post-test scores.`,
    );
  }
  if (![...scores.pre, ...scores.post].every((score) => score === null || Number.isFinite(score))) {
    throw new RangeError('Each score must be a finite number, or null if it is missing.');
  }
  const rows = [...scores.pre.keys()].filter((i) => scores.pre[i] !== null && scores.post[i] !== null);
  const pre = rows.map((i) => scores.pre[i]!);
  const post = rows.map((i) => scores.post[i]!);
  return { rows, pre, post, gains: post.map((score, i) => score - pre[i]!) };
}
