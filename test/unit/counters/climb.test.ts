import { rank } from '../../../server/features/leaderboard/ranking';
import { groupEditSchema } from '../../../shared/api';
import {
  generateForms,
  isCorrect,
  mistakenAnswers,
  readingProblem,
  rightAnswer,
  toPublicItem,
} from '../../../shared/assessment';
import {
  GAME,
  NEW_KINDS,
  counters,
  explainLoss,
  formatAmount,
  rungAt,
  workHardest,
} from '../../../shared/games/counters';
import { FITTED, journeyAfter } from '../../../shared/rules';
import {
  CLIMBERS,
  RUNGS,
  guessedLesson,
  luckyMove,
  playOut,
  startRung,
  termOf,
  winShare,
} from '../../bench/counters-climbers';
import { STATED_ROWS } from '../../bench/fitting-players';
import { simulatedAttempt } from '../../support/simulate';
import { clearTo, lose, newGame, press } from './games';

const { rules, offered, settingsSchema } = counters;
const CLIMB = { mode: 'climb', goal: 10, cubes: ['tens'] };

test('the solver wins every level, and random play few', () => {
  expect(winShare(RUNGS, 10, rules.hint)).toBe(1);
  expect(winShare(RUNGS, 10, counters.randomMove)).toBeLessThan(0.1);
  const attempt = newGame({ ...offered.practice, goal: 30 });
  attempt.solve();
  expect([attempt.state.cleared, attempt.standing().grade]).toEqual([100, 1]);
});

test.each([
  ['money', 7, '7¢', '7¢'],
  ['money', 105, '$1.05', '$1,05'],
  ['decimals', 3, '0.3', '0,3'],
  ['decimals', 20, '2', '2'],
  ['quarters', 0, '0', '0'],
  ['quarters', 7, '1¾', '1¾'],
  ['negatives', -12, '−12', '−12'],
])('%s: %d units are written %s', (kind, units, ...written) =>
  expect(['en', 'es'].map((locale) => formatAmount(kind, units, locale))).toEqual(written),
);

describe('a lesson', () => {
  test('shares its levels among the assigned kinds', () => {
    const kinds = (goal) =>
      Array.from({ length: goal }, (_, i) => rungAt({ goal, cubes: ['tens', 'money'] }, i + 1).kind[0]);
    expect([6, 2].map((goal) => kinds(goal).join(''))).toEqual(['oottmm', 'tm']);
  });

  test.each([
    [2, 1],
    [3, 4],
    [5, 4],
    [7, 7],
  ])('after %d levels and a slip starts at level %d, with the grade kept', (cleared, level) => {
    const attempt = newGame(CLIMB);
    clearTo(attempt, cleared);
    lose(attempt);
    attempt.start(GAME);
    expect([attempt.state.level, attempt.standing().grade]).toEqual([level, cleared / 10]);
  });

  test('keeps a checkpoint that needed a hint, and offers those levels again after the goal', () => {
    const attempt = newGame(CLIMB);
    clearTo(attempt, 4);
    press(attempt, 'hint');
    attempt.hint();
    clearTo(attempt, 6);
    attempt.start(GAME);
    expect(attempt.state.level).toBe(7);
    clearTo(attempt, 10);
    expect(attempt.standing().levels).toEqual([{ level: GAME, grade: 0.8, done: true }]);
    attempt.start(GAME);
    expect(attempt.state.level).toBe(4);
    clearTo(attempt, 6);
    expect(attempt.standing().grade).toBe(1);
  });

  test('gives a guesser under 10% however far luck climbs, and counts a child who then tries', () => {
    const lessons = [1, 2, 3, 4].map((seed) => guessedLesson(offered.lesson, luckyMove, seed, 300));
    expect(lessons.reduce((sum, { grade }) => sum + grade, 0) / 4).toBeLessThan(0.1);
    const attempt = newGame(CLIMB);
    for (let game = 0; game < 30; game++) {
      lose(attempt);
      attempt.start(GAME);
    }
    clearTo(attempt, 5);
    expect(rules.credits(CLIMB, attempt.runs).at(-1)).toMatchObject({ share: 0, uncounted: 'slips' });
    clearTo(attempt, 6);
    expect(attempt.standing().grade).toBe(0.6);
  });

  test('is ranked apart from Classic, with the lower half left out', () => {
    const [classic, climb] = [newGame(), newGame(CLIMB)];
    clearTo(classic, 2);
    clearTo(climb, 5);
    const levels = [{}, CLIMB].map(
      (settings) => counters.leaderboard.scoresOf([...classic.runs, ...climb.runs], settings)[0],
    );
    expect(levels).toEqual([2, 5]);
    const entrants = [4, 3, 2, 1].map((score) => ({
      nickname: `n${score}`,
      scores: [score],
      you: score === 1,
    }));
    expect(
      rank(entrants, counters.leaderboard.hidesLowerHalf(CLIMB)).map(({ nickname }) => nickname),
    ).toEqual(['n4', 'n3']);
  });
});

test('a twist refuses what it does not allow, and a bomb keeps a head start', () => {
  const takeAll = (twist) => {
    let state = startRung({ kind: 'ones', step: 2, twist }, 1, true);
    while (!state.refused)
      state = rules.play(state, { type: 'take', cube: state.cubes[0].index, clockMs: 0 });
    return state.refused;
  };
  expect(['small-basket', 'all-different'].map(takeAll)).toEqual(['full', 'same']);
  const first = startRung({ kind: 'tens', step: 0, twist: 'head-start' }, 1, true);
  const bombed = rules.play(rules.play(first, rules.hint(first)), { type: 'bomb', clockMs: 0 });
  expect([first.sum >= 40, bombed.sum]).toEqual([true, first.sum]);
});

describe('fitted play', () => {
  const options = { ...offered.practice, fitted: { minutes: 10 } };

  test('goes back to a checkpoint after a slip, and starts the next day from the highest', () => {
    const attempt = simulatedAttempt(counters, options);
    const levels = [...'rrrrrwrrrr'].map((result) => {
      attempt.start(FITTED);
      if (result === 'r') attempt.solve();
      else lose(attempt);
      return attempt.state.level;
    });
    expect(levels).toEqual([1, 2, 3, 4, 5, 6, 4, 5, 6, 7]);
    const journey = journeyAfter(rules, attempt.runs);
    const tomorrow = rules.deal({
      settings: settingsSchema.parse(options),
      level: FITTED,
      runs: [],
      seed: 2,
      journey,
    });
    expect(tomorrow.level.climb.from).toBe(7);
  });

  test.each([
    ['r', ['ones', 'money', 'quarters']],
    ['rrrw', ['ones']],
  ])('brings the assigned cubes before their time only to a child who is ahead: %s', (results, kinds) => {
    const attempt = simulatedAttempt(counters, { ...options, cubes: ['money', 'quarters'], ideaMinutes: 60 });
    attempt.send({ type: 'record', brought: { number: 1, atMs: 0, rows: [], values: STATED_ROWS } });
    const dealt = Array.from({ length: 60 }, (_, i) => {
      attempt.start(FITTED);
      const { kind } = attempt.state.task;
      if (results[i % results.length] === 'r') attempt.solve();
      else lose(attempt);
      return kind;
    });
    expect([...new Set(dealt)]).toEqual(kinds);
  });

  test.each(Object.keys(CLIMBERS))('has more than plain cubes in a %s learner’s first visit', (who) => {
    expect(termOf(CLIMBERS[who], 1).news[0]).toEqual(
      expect.arrayContaining([expect.stringContaining('tens')]),
    );
  });

  test.each([
    ['weak', 6],
    ['middling', 8],
  ])('has something new for a %s learner in at least %d visits of 12', (who, visits) => {
    const { news } = termOf(CLIMBERS[who], 1);
    expect(news.filter((each) => each.length > 0).length).toBeGreaterThanOrEqual(visits);
  });
});

test.each([
  ['tens', 'tens-as-ones', [4, 30], '30 is 3 tens. Count on from 4: 14, 24, 34.'],
  ['money', 'coin-as-one', [50, 25, 50], '75¢ and 50¢ make 125¢. 100¢ is $1, so that is $1.25.'],
  ['negatives', 'added-a-negative', [1, -3], '−3 takes 3 away. Count back from 1: 0, −1, −2.'],
  [
    'quarters',
    'pieces-not-sizes',
    [3, 2],
    '¾ is 3 quarters, and ½ is 2 quarters. Four make a whole, so 5 quarters make 1¼.',
  ],
  [
    'decimals',
    'lost-whole',
    [7, 5, 6],
    '0.7 is 7 tenths, and 0.5 is 5 tenths. Ten make a whole, so 12 tenths make 1.2.',
  ],
])(
  'with %s, %s is found where it is planted, and a slip is worked through',
  (kind, mistake, values, working) => {
    for (let seed = 0; seed < 20; seed++) {
      // With only tens, only large coins or only halves, a misread cube leaves no way to the counter.
      const first = startRung({ kind, step: kind === 'money' ? 2 : 1 + 2 * (seed % 2), twist: null }, seed);
      const last = playOut(first, (state) => counters.mistakenMove(state, mistake) ?? rules.hint(state));
      expect(explainLoss(last)?.mistake).toBe(mistake);
      expect(rules.report(last).evidence).toEqual({
        [mistake]: { chances: 1, slips: 1, example: expect.any(String) },
      });
    }
    expect(workHardest(kind, 0, values, 'en')).toContain(working);
  },
);

describe('the tests', () => {
  const blueprintOn = (options) => counters.blueprintFor([settingsSchema.parse(options)]);
  const skillsOn = (options) =>
    NEW_KINDS.filter((kind) => blueprintOn(options).some(({ skill }) => skill === kind));
  const valueOf = (text) =>
    parseFloat(text.replace(',', '.').replace(/^(?=\D)/, '0')) + ('¼½¾'.indexOf(text.at(-1)) + 1) / 4;

  test('ask about the assigned kinds alone, and none in Classic', () => {
    expect([CLIMB, { cubes: ['tens'] }, offered.practice].map(skillsOn)).toEqual([
      ['tens'],
      [],
      [...NEW_KINDS],
    ]);
  });

  test.each(NEW_KINDS)('on %s have keys that agree with their words, in both languages', (kind) => {
    const blueprint = blueprintOn({ ...CLIMB, cubes: [kind] });
    expect(new Set(blueprint.map(({ name }) => name)).size).toBe(counters.blueprint.length);
    for (let seed = 0; seed < 30; seed++) {
      const forms = generateForms(blueprint, seed, { locale: seed % 2 ? 'es' : 'en' });
      for (const item of Object.values(forms)
        .flat()
        .filter(({ skill }) => skill === kind)) {
        const [a, b] = (item.figure ?? item.prompt).match(/\d*[¼½¾]|\d+([.,]\d)?/g).map(valueOf);
        expect(item.key).toBeCloseTo(kind === 'negatives' ? a - b : a + b);
        const text = rightAnswer(item);
        expect([readingProblem(toPublicItem(item), text), isCorrect(item, { text })]).toEqual([null, true]);
        expect(
          Object.values(mistakenAnswers(item))
            .flat()
            .filter((slip) => isCorrect(item, { text: slip })),
        ).toEqual([]);
        expect(counters.itemAsked(item).item).toBe(`written:${kind}`);
      }
    }
  });
});

test('Classic’s settings stay as they were, and a group may leave the cubes out', () => {
  expect(settingsSchema.parse({})).toStrictEqual({ goal: 10, leaderboard: true, calm: false });
  expect(settingsSchema.safeParse({ cubes: ['pi'] }).error.issues[0].message).toMatch(/must be one of tens/);
  const levelsFrom = (own) =>
    groupEditSchema.safeParse({ name: 'A', levels: { counters: own } }).data?.levels.counters;
  expect(
    [{ goal: 3 }, { goal: 3, cubes: ['money', 'tens'] }, { cubes: [] }, { goal: 3, mode: 'climb' }].map(
      levelsFrom,
    ),
  ).toStrictEqual([{ goal: 3 }, { goal: 3, cubes: ['tens', 'money'] }, undefined, undefined]);
});
