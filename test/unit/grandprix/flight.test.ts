import {
  COURSES,
  PLANETS,
  bumpOptions,
  choicesFor,
  describeChoice,
  describeRound,
  describeShip,
  ranking,
} from '../../../shared/games/grandprix';
import { TURNS_IN_A_LESSON, percentile, turnsToFinish } from '../../bench/grandprix-players';
import { afterRound, rolledRace } from './support';

const SOURCE = { backLimit: 'start' };

test('the courses go from Ceres round five planets and back', () => {
  expect(PLANETS.map((planet) => planet.name).join(' ')).toBe(
    'Ceres Jupiter Saturn Uranus Neptune Pluto Ceres',
  );
  expect(COURSES.full.stops).toEqual([0, 18, 40, 68, 96, 116, 150]);
  expect(COURSES.short.stops).toEqual([0, 10, 20, 30, 40, 50, 60]);
});

test.each([
  ['flies by a die', { dice: [3, 7], fly: 7 }, {}, 7, 0],
  ['flies by the difference', { dice: [3, 7], fly: 4 }, {}, 4, 0],
  ['stays on a double', { space: 4, dice: [5, 5], fly: 0 }, {}, 4, 0],
  ['lands exactly', { space: 3, dice: [3, 7], fly: 7 }, {}, 10, 1],
  ['overshoots', { space: 8, dice: [3, 7], fly: 7 }, {}, 15, 0],
  ['comes back from an overshoot', { space: 13, dice: [3, 7], fly: 3 }, {}, 10, 1],
  ['cannot skip a planet', { space: 9, dice: [11, 7], fly: 11 }, {}, 20, 0],
  ['goes back by the higher die', { space: 9, dice: [3, 7] }, {}, 2, 0],
  ['reaches nothing by going back', { space: 17, dice: [3, 7] }, {}, 10, 0],
  ['lands from above the planet with a 0', { space: 10, dice: [4, 4], fly: 0 }, {}, 10, 1],
  ['stops at its last planet', { space: 12, reached: 1, dice: [3, 7] }, {}, 10, 1],
  [
    "keeps a planet that the source's rule sends it behind",
    { space: 12, reached: 1, dice: [3, 7] },
    SOURCE,
    5,
    1,
  ],
  ['never goes behind the start', { space: 2, dice: [3, 7] }, SOURCE, 0, 0],
])('a ship %s', (_name, ship, options, space, reached) => {
  expect(afterRound([ship], options).ships[0]).toMatchObject({ space, reached });
});

const parked = (space, reached = 0) => ({ space, reached, dice: [1, 1], fly: 0 });

test.each([
  ['by the lower die', [parked(7), { dice: [2, 7], fly: 7, bumpBy: 2 }], [5, 7]],
  ['by the higher die', [parked(9), { space: 2, dice: [2, 7], fly: 7, bumpBy: 7 }], [2, 9]],
  ['no further than the last planet', [parked(12, 1), { space: 5, dice: [7, 2], fly: 7 }], [10, 12]],
  ['every ship on the space', [parked(7), parked(7), { dice: [2, 7], fly: 7 }], [5, 5, 7]],
  ['nobody on a planet', [parked(10, 1), { space: 3, dice: [2, 7], fly: 7 }], [10, 10]],
  ['nobody when it goes back', [parked(2), { space: 9, dice: [2, 7] }], [2, 2]],
  ['nobody through the ship it sends back', [parked(5), parked(7), { dice: [2, 7], fly: 7 }], [5, 5, 7]],
  [
    'nobody who has already flown on',
    [
      { space: 7, dice: [1, 2], fly: 1 },
      { dice: [2, 7], fly: 7 },
    ],
    [8, 7],
  ],
  [
    'a later seat, which flies on from there',
    [
      { dice: [2, 7], fly: 7 },
      { space: 7, dice: [1, 3], fly: 3 },
    ],
    [7, 8],
  ],
])('a ship bumps %s', (_name, ships, spaces) => {
  expect(afterRound(ships).ships.map((ship) => ship.space)).toEqual(spaces);
});

test('of two ships home in one round the earlier seat wins', () => {
  const near = { space: 57, reached: 5, dice: [3, 1], fly: 3 };
  expect(ranking(afterRound([parked(4), parked(22, 2), near, near, parked(8)]))).toEqual([2, 3, 1, 4, 0]);
});

test('each choice says where it lands, and each die what a bump would do', () => {
  const race = rolledRace([{ space: 3, dice: [7, 12] }, parked(8)]);
  const choices = choicesFor(race, 0);
  expect(choices.map((choice) => describeChoice(race, 0, choice).join(': '))).toEqual([
    'Fly 7: Land on Jupiter!',
    'Fly 12: 5 spaces past Jupiter',
    'Fly 5 (12 − 7): 2 spaces before Jupiter',
  ]);
  expect(bumpOptions(race, 0, choices[2])).toEqual([
    { bumpBy: 12, bumps: [{ seat: 1, from: 8, to: 0 }] },
    { bumpBy: 7, bumps: [{ seat: 1, from: 8, to: 1 }] },
  ]);
});

test('a round and the ships are put into words', () => {
  const race = afterRound([
    { space: 9, dice: [2, 4] },
    { dice: [2, 5], fly: 5 },
    { dice: [10, 3], fly: 10 },
  ]);
  expect(describeRound(race, ['You', 'Ace', 'Cadet'])).toEqual([
    'You missed 2 × 4 = 8 and went back 4 spaces.',
    'Ace got 2 × 5 = 10 and flew 5 spaces. That sent you back 2 spaces.',
    'Cadet got 10 × 3 = 30 and landed on Jupiter.',
  ]);
  expect(describeShip(race, 2)).toBe('on Jupiter, 10 spaces before Saturn');
});

test('by default 19 in 20 simulated children who are right half the time get home in a lesson', () => {
  const slowest = (options, races) =>
    percentile(turnsToFinish({ options, rivals: ['medium', 'medium'], accuracy: 0.5, races }), 0.95);
  expect(slowest({}, 200)).toBeLessThanOrEqual(TURNS_IN_A_LESSON);
  expect(slowest(SOURCE, 20)).toBeGreaterThan(TURNS_IN_A_LESSON);
});

test.each([
  ['Ceres', { space: 11 }, {}, 0],
  ['the last planet', { space: 21, reached: 1 }, {}, 10],
  ['nothing, under the board game’s rule', { space: 21, reached: 1 }, { backLimit: 'start' }, 9],
])('a flight of 12 back from an overshoot is stopped by %s', (_name, ship, options, to) => {
  const race = rolledRace([{ ...ship, dice: [12, 3] }, parked(5)], options);
  expect(choicesFor(race, 0)[0]).toMatchObject({ spaces: 12, to, reaches: null });
});
