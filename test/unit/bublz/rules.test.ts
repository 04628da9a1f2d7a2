import { DEFAULT_TRIPLETS, bublz, fewestMoves, shortestRoute } from '../../../shared/games/bublz';

const { start, play, outcome } = bublz.rules;
const TARGETS = Array.from({ length: 69 }, (_, i) => i + 2);
const after = (triplet, target, moves) => moves.reduce(play, start({ triplet, target }));

test.each([
  [[3, 4, 1], 2, 3],
  [[3, 4, 1], 23, 6],
  [[3, 4, 1], 70, 18],
  [[13, 19, 11], 2, 7],
  [[13, 19, 11], 23, 10],
  [[13, 19, 11], 70, 9],
  [[2, 4, 2], 10, null],
  [[3, 4, 1], 151, null],
])('fewestMoves(%j, %i) is %p', (triplet, target, fewest) => {
  expect(fewestMoves(triplet, target)).toBe(fewest);
});

test('every target is reachable, and the shortest route needs a pop more often at each level', () => {
  const fewestByAdding = ([small, big], gap) =>
    Math.min(
      ...Array.from({ length: Math.floor(gap / big) + 1 }, (_, bigs) =>
        (gap - bigs * big) % small === 0 ? bigs + (gap - bigs * big) / small : Infinity,
      ),
    );
  for (const triplet of DEFAULT_TRIPLETS) {
    for (const target of TARGETS) {
      const route = shortestRoute(triplet, target);
      expect([route.at(-1), route.length - 1]).toEqual([target, fewestMoves(triplet, target)]);
    }
  }
  const needPop = DEFAULT_TRIPLETS.map(
    (triplet) => TARGETS.filter((n) => fewestByAdding(triplet, n - 1) > fewestMoves(triplet, n)).length,
  );
  expect(needPop).toEqual([3, 12, 24, 39, 48, 56]);
});

test('a pop is refused at R bubbles or fewer, and allowed above', () => {
  const four = { ...start({ triplet: [5, 7, 4], target: 30 }), count: 4 };
  expect(play(four, 'pop')).toEqual({ refused: 'too-few', reason: expect.stringContaining('you have 4') });
  expect(play({ ...four, count: 5 }, 'pop').count).toBe(1);
});

test('an add may reach 150 but not pass it', () => {
  const full = { ...start({ triplet: [3, 4, 1], target: 30 }), count: 147 };
  expect(play(full, 'small').count).toBe(150);
  expect(play(full, 'big')).toEqual({ refused: 'too-many', reason: expect.stringContaining('151') });
});

test.each([
  ['the fewest moves', 0, 1000],
  ['four extra moves', 1, 960],
  ['so many extra moves that it stops at 0', 30, 0],
])('the score for %s', (_name, loops, score) => {
  const wasted = Array.from({ length: loops }, () => ['small', 'pop', 'pop', 'pop']).flat();
  expect(outcome(after([3, 4, 1], 9, [...wasted, 'big', 'big']))).toEqual({ status: 'won', score });
});

test('no move follows a win', () => {
  expect(play(after([3, 4, 1], 5, ['big']), 'pop').refused).toBe('over');
});

test.each([
  [{ levels: [] }, 'at least one level'],
  [{ levels: [7] }, 'from 1 to 6'],
  [{ minTarget: 30, maxTarget: 20 }, 'larger than the largest'],
  [{ minTarget: 10, maxTarget: 11 }, 'fewer than 3 targets'],
  [{ triplets: DEFAULT_TRIPLETS.with(1, [5, 5, 1]) }, 'Level 2: the big add'],
  [{ triplets: DEFAULT_TRIPLETS.with(0, [0, 5, 1]) }, 'from 1 to 50'],
])('the settings %j are refused with a reason', (options, reason) => {
  expect(bublz.settingsSchema.safeParse(options).error.issues[0].message).toContain(reason);
});
