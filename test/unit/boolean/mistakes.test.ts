import { boolean } from '../../../shared/games/boolean';
import { mistakesFound, seedsTo } from '../../bench/boolean-players';

test.each(Object.keys(boolean.mistakes))('%s is found in most simulated learners who have it', (mistake) => {
  const found = seedsTo(10).filter((seed) => mistakesFound(mistake, seed).includes(mistake));
  expect(found.length).toBeGreaterThanOrEqual(7);
});

test('rare random slips are not taken for a mistake', () => {
  expect(seedsTo(20).flatMap((seed) => mistakesFound(null, seed))).toEqual([]);
});
