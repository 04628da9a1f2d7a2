/** What a click adds, what a double click adds, and what a right click pops. */
export type Triplet = readonly [small: number, big: number, pop: number];

export const MOVES = ['small', 'big', 'pop'] as const;
export type BublzMove = (typeof MOVES)[number];

export const FIRST_COUNT = 1;
export const MAX_BUBBLES = 150;

export function changeOf([small, big, pop]: Triplet, move: BublzMove): number {
  return move === 'small' ? small : move === 'big' ? big : -pop;
}

/** The number of bubbles after `move`, or null if it would leave none or too many. */
export function countAfter(triplet: Triplet, count: number, move: BublzMove): number | null {
  const next = count + changeOf(triplet, move);
  return next >= 1 && next <= MAX_BUBBLES ? next : null;
}

/** The move that led from one count of a route to the next. */
export function moveBetween(triplet: Triplet, from: number, to: number): BublzMove {
  return to < from ? 'pop' : to - from === triplet[0] ? 'small' : 'big';
}
