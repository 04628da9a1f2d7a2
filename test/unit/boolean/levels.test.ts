import {
  DESIGNED_LEVELS,
  booleanRules as rules,
  evaluate,
  levelInfo,
  tokensOf,
} from '../../../shared/games/boolean';
import { fitsGoal } from '../../../shared/games/boolean/goals';
import { matchingLines, usefulOptions } from '../../../shared/games/boolean/solver';
import { openKinds } from '../../../shared/games/boolean/state';
import { dealt, playOut, seedsTo, winShare } from '../../bench/boolean-players';

const DESIGNED = seedsTo(DESIGNED_LEVELS);
const ENDLESS = [19, 20, 21, 22, 50, 9999];

function expectPlayable(state) {
  if (state.held || rules.outcome(state).status !== 'playing') return;
  const board = tokensOf(state.board);
  expect(matchingLines(board, state.level)).toEqual([]);
  expect(usefulOptions(board, state.level, openKinds(state))).not.toEqual([]);
  expect(new Set(state.board.map(({ id }) => id)).size).toBe(state.level.size ** 2);
}

test('the designed levels cover every size and introduce each block once', () => {
  const plans = DESIGNED.map((level) => levelInfo(String(level)));
  expect(plans.length).toBeGreaterThanOrEqual(15);
  expect(new Set(plans.map((plan) => plan.size))).toEqual(new Set([5, 7, 9]));
  expect(plans.flatMap((plan) => plan.introduces)).toEqual(['T', 'F', 'OR', 'AND', 'NOT', '=', '(', ')']);
});

describe.each([...DESIGNED, ...ENDLESS])('level %i', (level) => {
  test('has a move for each match asked for, and an example of each', () => {
    const { goals, moveLimit, wanted } = levelInfo(String(level));
    expect(goals.reduce((sum, goal) => sum + goal.count, 0)).toBeLessThanOrEqual(moveLimit);
    for (const { example, kind } of goals)
      expect([evaluate(example), fitsGoal(example, kind)]).toEqual([wanted, true]);
  });

  test('is won by the solver', () => expect(winShare('solver', level, 8)).toBe(1));

  test('never rests on a match, and always has a useful one a slide away', () => {
    expectPlayable(dealt(level, 1));
    for (const player of ['solver', 'keys'])
      playOut(player, level, 1, { watch: (_, state) => expectPlayable(state) });
  });
});

test('random keys win under 5% of graded games', () => {
  expect(winShare('keys', 1, 60)).toBeLessThan(0.05);
  expect(DESIGNED.filter((level) => winShare('keys', level, 4) > 0)).toEqual([]);
});

test('it is confirming that stops free shifts from winning by luck', () => {
  expect(winShare('arrows', 1, 30)).toBeLessThan(0.05);
  expect(winShare('arrows', 1, 30, { instant: true })).toBeGreaterThan(0.05);
});

test.each([
  ['NOT ( NOT T OR F )', 'not-or', true],
  ['NOT ( NOT T OR F )', 'not-and', false],
  ['NOT T AND ( T OR F )', 'not-or', false],
  ['NOT T OR NOT F', 'only-or', false],
  ['T OR F AND F', 'and-first', true],
  ['T OR F AND T', 'and-first', false],
])('%s serves the goal %s: %s', (text, kind, fits) => expect(fitsGoal(text.split(' '), kind)).toBe(fits));

test('the first 300 endless levels each have lines to deal for every goal', () => {
  const goals = seedsTo(300).flatMap((n) => levelInfo(String(DESIGNED_LEVELS + n)).goals);
  expect(goals.filter((goal) => !goal.example)).toEqual([]);
});
