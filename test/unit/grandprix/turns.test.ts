import {
  COURSES,
  MAX_ROUNDS,
  TUTORIAL,
  bestMove,
  choicesFor,
  factOf,
  grandprix,
  isOver,
  phaseOf,
  playAs,
  playRace,
  refereeMove,
  seatsToAct,
  startRace,
  timeoutMoves,
  tutorialWords,
} from '../../../shared/games/grandprix';
import { createRandom } from '../../../shared/random';
import { childMove, playOrThrow } from '../../bench/grandprix-players';
import { simulatedAttempt } from '../../support/simulate';
import { randomOptions, rolledRace, seeds, settingsWith, takeTurn } from './support';

/** Plays a race of random settings, seats and comings and goings, and shows every step to `check`. */
function playRandomRace(seed, check) {
  const random = createRandom(seed);
  const rivals = seeds(random.int(1, 5)).map(() => random.pick(['person', 'person', 'easy', 'hard']));
  const pilots = random.shuffle(['person', ...rivals]);
  let race = startRace({ settings: settingsWith(randomOptions(random)), pilots });
  while (!isOver(race)) {
    const move =
      random.next() < 0.02
        ? { type: random.pick(['away', 'back', 'back']), seat: pilots.indexOf('person') }
        : (refereeMove(race, random) ?? childMove(race, random.pick(seatsToAct(race)), 0.8, random));
    const next = playOrThrow(race, move);
    check(race, move, next);
    race = next;
  }
  return race;
}

test('every race ends, with ships on the board, planets kept and a small state', () => {
  for (const seed of seeds(40)) {
    const race = playRandomRace(seed, (before, _move, after) => {
      const { lastSpace } = COURSES[after.settings.course];
      const strays = after.ships.filter(
        ({ space, reached }, seat) => space < 0 || space > lastSpace || reached < before.ships[seat].reached,
      );
      if (strays.length > 0) throw new Error(`Seed ${seed}: ${JSON.stringify(strays)}`);
    });
    expect(race.ships.filter((ship) => ship.pilot === 'person' && ship.status !== 'home')).toEqual([]);
    expect(JSON.parse(JSON.stringify(race))).toStrictEqual(race);
    expect(JSON.stringify(race).length).toBeLessThan(3000);
  }
});

test('a race ends even if nobody is ever right', () => {
  const attempt = simulatedAttempt(grandprix);
  attempt.start('shared-2');
  while (attempt.status === 'playing') takeTurn(attempt, false);
  expect(attempt.runs[0]).toMatchObject({ status: 'lost', facts: { answers: MAX_ROUNDS, right: 0 } });
  expect(JSON.stringify(attempt.state).length).toBeLessThan(5000);
});

test('at every step, a move out of turn, off the dice or made twice is refused', () => {
  const codes = new Set();
  function expectRefused(result) {
    if (!result.refused) throw new Error('A move that breaks the rules was accepted.');
    codes.add(result.refused);
  }
  for (const seed of seeds(12)) {
    playRandomRace(seed, (before, move, after) => {
      if (move.type !== 'away' && move.type !== 'back') expectRefused(playRace(after, move));
      if (move.type !== 'answer' && move.type !== 'choose') return;
      expectRefused(playAs(before, (move.seat + 1) % before.ships.length, move));
      expectRefused(playRace(before, { ...move, round: move.round + 1 }));
      const [a, b] = factOf(before.ships[move.seat].turn.roll);
      for (let n = 0; n <= 12; n++) {
        const choose = { ...move, type: 'choose', spaces: a, bumpBy: a };
        const legal = move.type === 'choose' && [a, b, Math.abs(a - b)].includes(n);
        if (!legal) expectRefused(playRace(before, { ...choose, spaces: n }));
        if (n !== a && n !== b) expectRefused(playRace(before, { ...choose, bumpBy: n }));
      }
    });
  }
  expect([...codes].sort().join(' ')).toBe(
    'answer-first answered chosen not-on-dice not-your-seat old-roll out-of-turn over rolled',
  );
});

test('a ship lands where its choice said, unless it was bumped first', () => {
  const misses = [];
  let flights = 0;
  for (const seed of seeds(10)) {
    playRandomRace(seed, (before, _move, after) => {
      if (after.round === before.round) return;
      for (const { seat, from, to, answer } of after.lastRound) {
        if (!answer.right || from !== before.ships[seat].space) continue;
        flights++;
        const shown = choicesFor(before, seat).find((choice) => choice.spaces === Math.abs(to - from));
        if (shown?.to !== to) misses.push({ seed, seat, from, to });
      }
    });
  }
  expect(flights).toBeGreaterThan(500);
  expect(misses).toEqual([]);
});

test('a reload never gives a new roll', () => {
  for (const seed of seeds(10)) {
    const attempt = simulatedAttempt(grandprix, {}, seed);
    attempt.start('race');
    while (attempt.status === 'playing') {
      const reloaded = JSON.parse(JSON.stringify(attempt.state));
      expect(grandprix.chance(reloaded, createRandom(seed))).toBeNull();
      attempt.move(grandprix.rules.hint(reloaded));
    }
  }
});

test('nothing that a browser holds decides the next roll', () => {
  const { deal, start } = grandprix.rules;
  const startWith = (seed) => {
    const dealt = deal({ settings: settingsWith(), level: 'race', again: false, runs: [], seed });
    return start(dealt.level, dealt.seed);
  };
  expect(startWith(1)).toEqual(startWith(2));
  playRandomRace(1, (before, move) => {
    if (move.type !== 'roll') return;
    expect(before.ships.filter((ship) => ship.turn)).toEqual([]);
    const rolls = seeds(20).map((secret) => JSON.stringify(refereeMove(before, createRandom(secret))));
    expect(new Set(rolls).size).toBeGreaterThan(1);
  });
});

test("a browser cannot play a bot's seat, or a guest's before its turn", () => {
  const attempt = simulatedAttempt(grandprix);
  attempt.start('race');
  const answer = grandprix.rules.hint(attempt.state);
  expect(attempt.move({ ...answer, seat: 1 }).refused).toBe('not-your-seat');
  expect(attempt.move({ ...answer, seat: 5 }).refused).toBe('not-your-seat');
  expect(attempt.move({ type: 'stop', seat: 0 }).refused).toBe('no-winner');
  attempt.start('shared-3');
  expect(attempt.move(bestMove(attempt.state.race, 1)).refused).toBe('out-of-turn');
});

test.each([
  { type: 'roll', round: 1, rolls: [[[1], [1]]] },
  { type: 'bot', seat: 1, round: 1, value: 0, plan: { spaces: 1, bumpBy: 1 } },
  { type: 'away', seat: 0 },
  { type: 'close' },
  { type: 'join', seat: 0, setup: {} },
  { type: 'relay', moves: [] },
  { type: 'answer', seat: 0, round: 1, value: 1000, elapsedMs: 1 },
  { type: 'answer', seat: 0, round: 1, value: 6, elapsedMs: -1 },
])('a browser may not send %j', (move) => {
  expect(grandprix.moveSchema.safeParse(move).success).toBe(false);
});

test('when time runs out, no answer is wrong and a right answer keeps its move', () => {
  const rolled = rolledRace(
    [
      { space: 9, dice: [2, 3] },
      { space: 3, dice: [2, 7] },
    ],
    { turnSeconds: 20 },
  );
  const race = playOrThrow(rolled, bestMove(rolled, 1));
  expect(timeoutMoves(race).reduce(playOrThrow, race).ships).toMatchObject([
    { space: 6, answers: 1, right: 0 },
    { space: 10, answers: 1, right: 1 },
  ]);
});

test('the tutorial teaches a flight, a bump and a landing, and is practice', () => {
  const attempt = simulatedAttempt(grandprix);
  attempt.start(TUTORIAL);
  const lessons = [3, 3, 4].map((spaces) => {
    attempt.move(grandprix.rules.hint(attempt.state));
    const words = tutorialWords(attempt.state.race);
    attempt.move({ ...grandprix.rules.hint(attempt.state), spaces });
    return words;
  });
  expect(lessons.join('\n')).toMatch(/difference.*\nFly 3 to land on your rival.*\n.*Fly 4 to reach Jupiter/);
  expect(attempt.status).toBe('won');
  expect(attempt.standing()).toMatchObject({ grade: 0, levels: [{ done: false }] });
});

test('the tutorial can be finished whatever is pressed', () => {
  for (const seed of seeds(100)) {
    const [attempt, random] = [simulatedAttempt(grandprix), createRandom(seed)];
    attempt.start(TUTORIAL);
    while (attempt.status === 'playing') {
      const knows = phaseOf(attempt.state.race, 0) === 'answer' && random.next() < 0.6;
      attempt.move(knows ? grandprix.rules.hint(attempt.state) : grandprix.randomMove(attempt.state, random));
    }
    expect(attempt.runs[0]).toMatchObject({ status: 'won', refusedMoves: 0 });
  }
});

test('stronger bots win more often', () => {
  const wins = { easy: 0, medium: 0, hard: 0 };
  for (const seed of seeds(150)) {
    const random = createRandom(seed);
    let race = startRace({ settings: settingsWith(), pilots: ['easy', 'medium', 'hard', 'person'] });
    while (race.finishers.length === 0) {
      race = playOrThrow(race, refereeMove(race, random) ?? childMove(race, 3, 0, random));
    }
    wins[race.ships[race.finishers[0]].pilot]++;
  }
  expect(wins.hard).toBeGreaterThan(wins.medium);
  expect(wins.medium).toBeGreaterThan(wins.easy);
});
