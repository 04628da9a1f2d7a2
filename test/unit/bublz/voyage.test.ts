import { generateForms, mistakenAnswers } from '../../../shared/assessment';
import { ISLANDS, bublz, explain, positionOf, routeFrom } from '../../../shared/games/bublz';
import { onEveryRung } from '../../../shared/games/bublz/voyage/items';
import { makePuzzle } from '../../../shared/games/bublz/voyage/puzzle';
import { wrongTotals } from '../../../shared/games/bublz/voyage/slips';
import { createRandom } from '../../../shared/random';
import { FITTED, noveltiesIn, showsMistake, totalEvidence } from '../../../shared/rules';
import { NO_ARITHMETIC, levelGrades, randomPlayer, solver } from '../../bench/bublz-voyage-players';
import { accuracyOf, judgeClass } from '../../bench/dashboard-players';
import { STATED_ROWS } from '../../bench/fitting-players';
import { simulatedAttempt } from '../../support/simulate';

const { rules, settingsSchema, offered } = bublz;
const everySea = offered.practice;
const meanOf = (grades) => Object.values(grades).reduce((a, b) => a + b) / Object.keys(grades).length;

/** From 5 to 12 by +3, +4 and −1. */
function stateWith(changes) {
  const { level } = rules.deal({
    settings: settingsSchema.parse(everySea),
    level: 'tutorial',
    runs: [],
    seed: 1,
  });
  return rules.start({ ...level, from: 5, target: 12, steps: [3, 4, -1], ...changes }, 1);
}
const say = (step, total) => ({ step, total });
const route = (...steps) => ({ route: steps });
const plan = { ask: 'plan' };

test.each([
  ['right totals', {}, [say(0, 8), say(1, 12)], 'won', 100, 12],
  ['a longer way', {}, [say(1, 9), say(1, 13), say(2, 12)], 'won', 67, 12],
  ['a wrong total, which lands all the same', {}, [say(0, 7), say(1, 12)], 'won', 0, 12],
  ['three wrong totals', {}, [say(2, 1), say(2, 1), say(2, 1)], 'lost', 0, 2],
  ['a limit that is spent', { twists: ['limit'] }, [say(1, 9), say(1, 13)], 'lost', 0, 13],
  ['a sting', { jelly: 8 }, [say(0, 8)], 'playing', 0, 5],
  ['the target before the pearl', { pearl: 9 }, [say(0, 8), say(1, 12)], 'playing', 0, 12],
  ['no way left', { steps: [3, 4] }, [say(1, 9), say(1, 13)], 'lost', 0, 13],
  [
    'doubling and halving',
    { from: 6, target: 7, steps: ['double', 'halve', 2], moves: 3 },
    [say(0, 12), say(2, 14), say(1, 7)],
    'won',
    100,
    7,
  ],
  ['a route', plan, [route(1, 0)], 'won', 100, 12],
  ['a route through the target', plan, [route(1, 0, 2)], 'playing', 0, 5],
  ['a mended route', plan, [route(1, 1), route(1, 0)], 'won', 0, 12],
  ['a route over the jellyfish', { ...plan, jelly: 9 }, [route(1, 0)], 'playing', 0, 5],
  ['a route past the pearl', { ...plan, pearl: 9 }, [route(0, 1)], 'playing', 0, 5],
  [
    'three routes that cannot run',
    { ...plan, steps: ['halve', 7] },
    [route(0), route(0), route(0)],
    'lost',
    0,
    5,
  ],
])('%s', (_name, changes, moves, status, score, count) => {
  const state = moves.reduce(rules.play, stateWith(changes));
  expect([rules.outcome(state), state.count]).toEqual([{ status, score }, count]);
});

test.each([
  ['odd', { steps: ['halve'] }, say(0, 2)],
  ['too-few', { steps: [-5] }, say(0, 0)],
  ['too-many', { from: 80, steps: ['double'] }, say(0, 160)],
  ['no-step', {}, say(3, 1)],
  ['wrong-move', {}, 'pop'],
  ['wrong-move', plan, say(0, 8)],
  ['route-length', { ...plan, twists: ['limit'] }, route(1, 1, 2)],
])('a move is refused as %s', (code, changes, move) => {
  expect(rules.play(stateWith(changes), move).refused).toBe(code);
});

test('Classic has neither the settings, the levels, the moves nor the journey of the Voyage', () => {
  const attempt = simulatedAttempt(bublz);
  expect(Object.keys(attempt.progress.settings.options)).not.toEqual(expect.arrayContaining(['seas']));
  expect(() => attempt.start('1-1')).toThrow('no such level');
  attempt.start('1');
  expect(attempt.move(say(0, 4)).refused).toBe('wrong-move');
  attempt.solve();
  expect(rules.journeyIn(attempt.runs[0])).toBeNull();
});

test('the solver wins every level, and random presses earn under 10%', () => {
  const solved = Object.values(levelGrades(solver, everySea, { learners: 4, targets: 3 }));
  expect(solved).toEqual(Array(36).fill(1));
  expect(meanOf(levelGrades(randomPlayer, everySea, { learners: 4, targets: 20 }))).toBeLessThan(0.1);
});

test('heading towards the target earns under 40% of a new lesson', () => {
  const player = NO_ARITHMETIC['heads towards the target'];
  expect(meanOf(levelGrades(player, offered.lesson, { learners: 8, targets: 30 }))).toBeLessThan(0.4);
});

test('every design has puzzles of its length on every rung that fitted play may choose', () => {
  const random = createRandom(1);
  for (const design of ISLANDS.flatMap(onEveryRung)) {
    const puzzle = makePuzzle(design, random);
    expect([design, routeFrom(puzzle, puzzle.from).length]).toEqual([design, design.moves]);
  }
});

test('no level brings more than one new idea', () => {
  const attempt = simulatedAttempt(bublz, everySea);
  const fresh = ISLANDS.map(({ id }) => {
    attempt.start(id);
    attempt.solve();
    return attempt.state.fresh.join('+');
  });
  expect(fresh.filter(Boolean).join(' ')).toBe('say jelly plan pearl limit double halve tens hundreds mixed');
});

test.each([
  ['www', 1],
  ['ww', 2 / 3],
  ['xww', 2 / 3],
  ['xwww', 3 / 4],
  ['xwwww', 1],
  ['hwww', 3 / 4],
  ['xxxxxxxw', 1 / 10],
])('wins, slips and hints in the order %s earn %d', (targets, grade) => {
  const attempt = simulatedAttempt(bublz, offered.lesson);
  for (const target of targets) {
    attempt.start('1-2');
    if (target === 'h') attempt.hint();
    if (target === 'x') attempt.move({ ...rules.hint(attempt.state), total: 0 });
    attempt.solve();
  }
  expect(attempt.standing().levels[1].grade).toBeCloseTo(grade);
});

test('a target comes back until it has had a try, and is practice only after that', () => {
  const attempt = simulatedAttempt(bublz, everySea);
  const dealt = (again) => {
    attempt.start('5-5', again);
    const { from, target, steps } = attempt.state;
    return [[from, target, steps], attempt.runs.at(-1).practice];
  };
  const [first] = dealt(false);
  expect(dealt(true)).toEqual([first, false]);
  attempt.solve();
  expect(dealt(false)[0]).not.toEqual(first);
  expect(dealt(true)).toEqual([first, true]);
});

test('in fitted play the boat sails on by the time practised, and a new idea comes with its easiest numbers', () => {
  const settings = settingsSchema.parse({ ...everySea, fitted: { minutes: null } });
  const attempt = simulatedAttempt(bublz, settings);
  attempt.start(FITTED);
  while (attempt.status === 'playing') attempt.move(rules.hint(attempt.state), 10_000);
  const begun = rules.journeyIn(attempt.runs[0]);
  expect([begun.totals, noveltiesIn(begun)]).toEqual([{ sailedMs: 26_000 }, ['track:sea-1', 'mechanic:say']]);

  const after = (minutes) => ({ ...begun, totals: { sailedMs: minutes * 60_000 } });
  const { level } = rules.deal({ settings, level: FITTED, runs: [], seed: 1, journey: after(25) });
  expect(level).toMatchObject({ boat: 7, island: 4, rung: 0, fresh: ['jelly'] });
  expect(positionOf([1, 2], after(50))).toMatchObject({ at: { id: '1-1' }, onward: 0.5 });
});

test.each([
  [[1, 2, 3, 4, 5, 6], 'say plan double halve tens hundreds mixed'],
  [[1, 4], 'say double plan halve'],
])(
  'a child who never slips meets the maths of seas %j one at a time, before the boat does',
  (seas, ideas) => {
    const attempt = simulatedAttempt(bublz, { ...everySea, seas, fitted: { minutes: 40 } });
    attempt.send({ type: 'record', brought: { number: 1, atMs: 0, rows: [], values: STATED_ROWS } });
    const fresh = Array.from({ length: 150 }, () => {
      attempt.start(FITTED);
      while (attempt.status === 'playing') attempt.move(rules.hint(attempt.state), 1000);
      return attempt.state.fresh.join('+');
    });
    const places = fresh.flatMap((idea, i) => (idea ? i : []));
    expect(attempt.state.boat).toBeLessThan(4);
    expect(fresh.filter(Boolean).join(' ')).toBe(ideas);
    expect(Math.min(...places.slice(1).map((place, i) => place - places[i]))).toBeGreaterThan(5);
  },
);

test.each([
  [
    27,
    6,
    { 'counts-the-start': 32, 'loses-the-ten': 23 },
    'Go to the ten first: 27 + 3 = 30. Then 30 + 3 = 33.',
  ],
  [
    33,
    -6,
    { 'counts-the-start': 28, 'loses-the-ten': 37 },
    'Go to the ten first: 33 − 3 = 30. Then 30 − 3 = 27.',
  ],
  [8, 3, { 'counts-the-start': 10 }, 'Start after 8 and count on: 9, 10, 11.'],
  [42, 14, { 'counts-the-start': 55 }, 'Tens first: 42 + 10 = 52. Then 52 + 4 = 56.'],
  [24, 'double', { 'doubles-ones-only': 28 }, 'Double 20 is 40. Double 4 is 8. Together: 48.'],
  [34, 'halve', { 'halves-each-digit': 12 }, 'Half of 30 is 15. Half of 4 is 2. Together: 17.'],
  [34, 20, { 'wrong-place': 36 }, 'Count in tens from 34: 44, 54.'],
  [534, -200, { 'wrong-place': 514 }, 'Count in hundreds from 534: 434, 334.'],
])('the slips and the working for %d and %s', (from, step, slips, working) => {
  expect([wrongTotals(from, step), explain(from, step)]).toEqual([slips, working]);
  expect(explain(from, step, 'es').match(/\d+/g)).toEqual(working.match(/\d+/g));
});

test.each(bublz.mistakesIn(everySea))('play shows the mistake %s, and no other', (mistake) => {
  const attempt = simulatedAttempt(bublz, everySea);
  for (const { id } of [...ISLANDS, ...ISLANDS, ...ISLANDS].filter(({ ask }) => ask === 'say')) {
    attempt.start(id);
    while (attempt.status === 'playing')
      attempt.move(bublz.mistakenMove(attempt.state, mistake) ?? rules.hint(attempt.state));
  }
  const evidence = totalEvidence(attempt.runs.map((run) => run.evidence));
  expect(Object.keys(evidence).filter((name) => showsMistake(evidence[name]))).toEqual([mistake]);
});

test('the dashboard finds the mistakes of a simulated class in a new lesson', () => {
  const classes = [judgeClass('bublz', 1001, { options: offered.lesson })];
  for (const mistake of bublz.mistakesIn(offered.lesson)) {
    const { precision, recall } = accuracyOf(classes, mistake);
    expect([mistake, precision >= 0.8, recall >= 0.8]).toEqual([mistake, true, true]);
  }
});

test.each([
  [[1, 2], []],
  [[4], ['double', 'halve']],
  [
    [4, 5],
    ['double', 'place', 'halve', 'place'],
  ],
])('tests on seas %j ask also about %j', (seas, skills) => {
  const blueprint = bublz.blueprintFor([settingsSchema.parse({ mode: 'voyage', seas })]);
  const isOwn = ({ skill }) => ['double', 'halve', 'place'].includes(skill);
  expect([blueprint.length, blueprint.filter(isOwn).map(({ skill }) => skill)]).toEqual([
    bublz.blueprint.length,
    skills,
  ]);
  for (const item of Object.values(generateForms(blueprint, 1)).flat().filter(isOwn)) {
    const [a, b] = (item.figure ?? item.prompt).match(/\d+/g).map(Number);
    expect(item.key).toBe({ double: a + a, halve: a / 2, place: a + b }[item.skill]);
    expect([Object.keys(mistakenAnswers(item)).length, bublz.itemAsked(item) === null]).toEqual([1, false]);
  }
});
