import { games } from '../../../shared/games';
import { LEARNERS } from '../../bench/fitting-learners';
import { meansOf, threeVisits } from '../../bench/fitting-players';

test('in Sol Grand Prix a weak and a strong learner both get work that fits', () => {
  // The weak learner is kept just over 75%, and the mean of only four is uncertain by more than that margin.
  const [weak, strong] = [meansOf(games.grandprix, 'weak', 16), meansOf(games.grandprix, 'strong', 4)];
  for (const { right } of [weak, strong]) {
    expect(right).toBeGreaterThanOrEqual(75);
    expect(right).toBeLessThanOrEqual(90);
  }
  const random = meansOf(games.grandprix, 'strong', 4, { fitted: false });
  expect(strong.gain).toBeGreaterThan(random.gain);
  expect(strong.knewBefore).toBeLessThan(random.knewBefore / 4);
});

test('in the Voyage a strong learner is not kept to sums, and learns more than at random', () => {
  const options = games.bublz.offered.practice;
  const [fitted, random] = [true, false].map((one) =>
    meansOf(games.bublz, 'strong', 4, { options, fitted: one }),
  );
  expect(fitted.right).toBeLessThanOrEqual(90);
  expect(fitted.gain).toBeGreaterThan(random.gain);
});

test.each(Object.keys(games))('in %s the grade follows effort alone', (name) => {
  const gradeOf = (learner, manner = {}) =>
    100 * threeVisits(games[name], learner, { seed: 1, ...manner }).grade;
  const strong = gradeOf(LEARNERS.strong);
  expect(strong).toBeGreaterThan(65);
  expect(Math.abs(gradeOf(LEARNERS.weak) - strong)).toBeLessThanOrEqual(5);
  // Two learners may stand on each side of one step of the grade.
  expect(gradeOf(LEARNERS.strong, { errs: 0.5 })).toBeLessThanOrEqual(strong + 2);
  expect(gradeOf(LEARNERS.strong, { pressMs: 120_000 })).toBe(0);
});
