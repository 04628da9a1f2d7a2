import { FIRST_COUNT, MAX_BUBBLES, MOVES, changeOf, countAfter, type BublzMove, type Triplet } from './moves';

/** Breadth-first search over the counts 1 to 150. A count that cannot be reached is missing. */
function distances(origin: number, steps: readonly number[]): Map<number, number> {
  const found = new Map([[origin, 0]]);
  for (const [count, distance] of found) {
    for (const step of steps) {
      const next = count + step;
      if (next >= 1 && next <= MAX_BUBBLES && !found.has(next)) found.set(next, distance + 1);
    }
  }
  return found;
}

export function distancesFromStart(
  triplet: Triplet,
  moves: readonly BublzMove[] = MOVES,
): Map<number, number> {
  const steps = moves.map((move) => changeOf(triplet, move));
  return distances(FIRST_COUNT, steps);
}

/** The fewest moves from one bubble to `target`, or null if it cannot be reached. */
export function fewestMoves(triplet: Triplet, target: number): number | null {
  return distancesFromStart(triplet).get(target) ?? null;
}

const EASIEST_FIRST: readonly BublzMove[] = ['big', 'small', 'pop'];

/** Gives a function that lists the moves from a count that lie on a shortest route to `target`. */
export function bestMovesTo(triplet: Triplet, target: number): (count: number) => BublzMove[] {
  const backwards = MOVES.map((move) => -changeOf(triplet, move));
  const left = distances(target, backwards);
  return (count) =>
    EASIEST_FIRST.filter((move) => {
      const next = countAfter(triplet, count, move);
      return next !== null && left.get(next) === (left.get(count) ?? NaN) - 1;
    });
}

/** The counts along one shortest route, from one bubble to `target`. */
export function shortestRoute(triplet: Triplet, target: number): number[] {
  const bestMoves = bestMovesTo(triplet, target);
  const route = [FIRST_COUNT];
  for (;;) {
    const count = route.at(-1)!;
    const [move] = bestMoves(count);
    if (!move) return route;
    route.push(count + changeOf(triplet, move));
  }
}
