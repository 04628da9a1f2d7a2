import {
  GAME,
  TUTORIAL,
  adviceAt,
  counters,
  countersRules as rules,
  explainLoss,
  sceneAt,
  tutorialStep,
} from '../../../shared/games/counters';
import { createRandom } from '../../../shared/random';
import { isRefusal } from '../../../shared/rules';
import { solverMoves } from '../../bench/counters-players';
import { MODES, clearTo, lose, newGame, press, solverMove } from './games';

const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);

test('level 1 asks for 11 or 12, and each level adds from level to twice the level', () => {
  expect(new Set(seeds(30).map((seed) => newGame({}, seed).state.counter))).toEqual(new Set([11, 12]));
  const { first, moves } = solverMoves(40, 3);
  moves.reduce((state, move) => {
    const next = rules.play(state, move);
    if (move.type !== 'submit') return next;
    expect(next).toMatchObject({ level: state.level + 1, sum: 0 });
    expect(next.counter - state.counter).toBeGreaterThanOrEqual(next.level);
    expect(next.counter - state.counter).toBeLessThanOrEqual(2 * next.level);
    return next;
  }, first);
});

describe.each(MODES)('%s mode', (_name, calm) => {
  test('a bot that adds correctly clears level 100 with no bomb', () => {
    for (const seed of seeds(5)) {
      expect(solverMoves(100, seed, calm).last).toMatchObject({ status: 'won', cleared: 100, bombs: 3 });
    }
  });

  test('a cube cannot be taken twice, even in a later level', () => {
    const attempt = newGame({ calm });
    expect(press(attempt, 'take', { cube: 0 })).toBeUndefined();
    expect(press(attempt, 'take', { cube: 0 }).refused).toBe('taken');
    press(attempt, 'mode', { calm: !calm });
    expect(press(attempt, 'take', { cube: 0 }).refused).toBe('taken');
    clearTo(attempt, 3);
    expect(press(attempt, 'take', { cube: 0, clockMs: 0 }).refused).toBe('gone');
  });

  test('a bomb empties the sum, and a fourth is refused until a new game', () => {
    const attempt = newGame({ calm });
    for (const level of [1, 2, 3]) {
      solverMove(attempt);
      press(attempt, 'bomb');
      expect(attempt.state).toMatchObject({ sum: 0, bombs: 3 - level });
      clearTo(attempt, level);
    }
    expect(press(attempt, 'bomb').refused).toBe('no-bombs');
    lose(attempt);
    attempt.start(GAME);
    expect(attempt.state).toMatchObject({ level: 1, bombs: 3, status: 'playing' });
  });

  test('a run resumes from its stored state, which no move changes', () => {
    const { first, moves, last } = solverMoves(6, 2, calm);
    const resumed = moves.reduce((state, move) => {
      const stored = JSON.stringify(state);
      const next = rules.play(state, counters.moveSchema.parse(move));
      expect(JSON.stringify(state)).toBe(stored);
      return JSON.parse(JSON.stringify(next));
    }, first);
    expect(resumed).toStrictEqual(last);
  });

  test('the stored state stays small however many cubes are taken', () => {
    let state = solverMoves(30, 1, calm).last;
    for (let i = 0; i < 3000; i++) {
      const clockMs = state.clockMs + 1000;
      state = rules.play(state, { type: 'take', cube: sceneAt(state, clockMs).cubes[0].index, clockMs });
    }
    expect(JSON.stringify(state).length).toBeLessThan(2000);
    const { earlier, steps } = explainLoss(rules.play(state, { type: 'submit', clockMs: 0 }));
    expect([earlier.cubes + steps.length, steps.at(-1).sum]).toEqual([3000, state.sum]);
  });

  test('a cube keeps its value and place for as long as it is in view', () => {
    const { first, moves } = solverMoves(14, 4, calm);
    const seen = new Map();
    const changed = [];
    moves.reduce((state, move) => {
      for (const { index, value, place } of sceneAt(state, move.clockMs).cubes) {
        if ((seen.get(index) ?? `${value}/${place}`) !== `${value}/${place}`) changed.push(index);
        seen.set(index, `${value}/${place}`);
      }
      return rules.play(state, move);
    }, first);
    expect(seen.size).toBeGreaterThan(100);
    expect(changed).toEqual([]);
  });

  test('what a page may show says nothing of the sum', () => {
    const level = solverMoves(7, 1, calm).last;
    const holding = (sum) => ({ ...level, sum, held: 1, values: [sum] });
    for (const sum of [level.counter - 3, level.counter, level.counter + 5]) {
      expect(sceneAt(holding(sum), 1e6)).toEqual(sceneAt(holding(1), 1e6));
      expect(explainLoss(holding(sum))).toBeNull();
      expect(adviceAt(holding(sum), 1e6)).toBeNull();
      expect(adviceAt(rules.play(holding(sum), { type: 'hint', clockMs: 1e6 }), 1e6).text).not.toMatch(/\d/);
    }
  });

  test('following the hints clears levels, after a bomb if the sum is too large', () => {
    const attempt = newGame({ calm });
    let clockMs = 0;
    while (attempt.state.sum <= attempt.state.counter) {
      clockMs += 1500;
      attempt.move({ type: 'take', cube: sceneAt(attempt.state, clockMs).cubes[0].index, clockMs });
    }
    for (let i = 0; i < 300; i++) {
      clockMs += 400;
      attempt.move({ type: 'hint', clockMs });
      const { action: type, cube } = adviceAt(attempt.state, clockMs);
      if (type !== 'wait') attempt.move({ type, cube, clockMs });
    }
    expect(attempt.runs[0]).toMatchObject({ status: 'playing', refusedMoves: 0, facts: { bombsUsed: 1 } });
    expect(attempt.state.cleared).toBeGreaterThan(5);
  });

  test('the tutorial teaches each control, cannot be lost and earns nothing', () => {
    const attempt = newGame({ calm, goal: 1 });
    attempt.start(TUTORIAL);
    expect(press(attempt, 'submit').reason).toBe('Your cubes make 0, and the counter is 3. Take 3 more.');
    const taught = new Set();
    while (attempt.status === 'playing') {
      taught.add(tutorialStep(attempt.state).action);
      expect(solverMove(attempt)).toBeUndefined();
    }
    expect([...taught]).toEqual(['take', 'submit', 'bomb']);
    expect(attempt.runs.at(-1)).toMatchObject({ status: 'won', practice: true });
    expect(attempt.standing()).toEqual({ grade: 0, levels: [{ level: GAME, grade: 0, done: false }] });

    attempt.start(TUTORIAL);
    const random = createRandom(1);
    for (let i = 0; i < 300; i++) attempt.move(counters.randomMove(attempt.state, random));
    attempt.solve();
    expect(attempt.status).toBe('won');
  });
});

test.each([
  ['the first, at once', 0, 0, undefined],
  ['the fourth, a moment early', 3, 3299, 'not-yet'],
  ['the fourth, as it appears', 3, 3300, undefined],
  ['one far ahead', 5000, 60_000, 'not-yet'],
  ['the first, just after it left', 0, 7000, undefined],
  ['the first, long after it left', 0, 7100, 'gone'],
  ['one after a day of waiting', 78_545, 86_400_000, undefined],
])('taking a falling cube: %s', (_name, cube, clockMs, refused) => {
  expect(newGame().move({ type: 'take', cube, clockMs })?.refused).toBe(refused);
});

test('the clock cannot be turned back to reach a fallen cube', () => {
  const attempt = newGame();
  attempt.move({ type: 'bomb', clockMs: 20_000 });
  expect(attempt.move({ type: 'take', cube: 0, clockMs: 0 }).refused).toBe('gone');
});

test('in calm mode only the tray can be taken, whatever the clock says', () => {
  const attempt = newGame({ calm: true });
  const tray = () => sceneAt(attempt.state, 1e6).cubes.map((cube) => cube.index);
  expect(press(attempt, 'take', { cube: 6, clockMs: 1e6 }).refused).toBe('not-yet');
  press(attempt, 'take', { cube: 2, clockMs: 1e6 });
  expect(tray()).toEqual([0, 1, 6, 3, 4, 5]);
  press(attempt, 'more');
  expect(tray()).toEqual([7, 8, 9, 10, 11, 12]);
  expect(press(attempt, 'take', { cube: 0 }).refused).toBe('gone');
  expect(press(newGame(), 'more').refused).toBe('not-calm');
});

test("a change of mode keeps the sum, and the next game keeps the learner's mode", () => {
  const attempt = newGame();
  solverMove(attempt);
  const { sum } = attempt.state;
  press(attempt, 'mode', { calm: true });
  expect(attempt.state).toMatchObject({ sum, calm: true });
  attempt.start(GAME);
  expect(attempt.state.calm).toBe(true);
});

test.each([1, 5, 9, 10, 37, 100])('at level %d any ten cubes hold the one that is needed', (level) => {
  const places = new Set();
  for (let needed = 1; needed <= level + 1; needed++) {
    const state = { ...newGame({}, needed).state, level, counter: 500, sum: 500 - needed };
    const byIndex = new Map();
    for (let ms = 0; ms < 40_000; ms += 2000) {
      for (const cube of sceneAt(state, ms).cubes) byIndex.set(cube.index, cube.value);
    }
    const values = [...byIndex.values()];
    const tens = values.slice(9).map((_, i) => values.slice(i, i + 10));
    expect(tens.filter((ten) => !ten.includes(needed))).toEqual([]);
    expect(values.filter((value) => value < 1 || value > level + 1)).toEqual([]);
    // Past level 9 the needed cube is planted, so it must come no more often than the others.
    expect(new Set(tens[0]).size).toBe(Math.min(10, level + 1));
    places.add(values.indexOf(needed));
  }
  expect(places.size).toBeGreaterThanOrEqual(level === 100 ? 10 : 2);
});

test('a wrong submit ends the game', () => {
  const attempt = newGame();
  lose(attempt);
  expect(attempt.status).toBe('lost');
  expect(rules.play(attempt.state, { type: 'bomb', clockMs: 0 }).refused).toBe('over');
  expect(rules.hint(attempt.state)).toBeNull();
});

test('no later level can be started', () => {
  expect(isRefusal(rules.deal({ settings: {}, level: '7', again: false, runs: [], seed: 1 }))).toBe(true);
});

test.each([
  { type: 'take', clockMs: 0 },
  { type: 'take', cube: 1.5, clockMs: 0 },
  { type: 'take', cube: 1, clockMs: 0, value: 11 },
  { type: 'submit', clockMs: -1 },
  { type: 'submit', clockMs: 1e300 },
  { type: 'win', clockMs: 0 },
])('%j is not a move', (move) => {
  expect(counters.moveSchema.safeParse(move).success).toBe(false);
});

test('settings have defaults, and a bad goal is explained', () => {
  expect(counters.settingsSchema.parse({})).toEqual({ goal: 10, leaderboard: true, calm: false });
  for (const goal of [0, 101, 2.5, '10']) {
    expect(counters.settingsSchema.safeParse({ goal }).error.issues[0].message).toMatch(/from 1 to 100/);
  }
});
