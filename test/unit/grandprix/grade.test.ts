import { grandprix, hintWords, mayStop, seatToPlay } from '../../../shared/games/grandprix';
import { createRandom } from '../../../shared/random';
import { showsMistake, totalEvidence } from '../../../shared/rules';
import { simulatedAttempt } from '../../support/simulate';
import { seeds, takeTurn } from './support';

const answers = (attempt) => attempt.state.race.ships[0].answers;

/** Two on one device. The guest is always right, but only from round `guestFrom` on. */
function guestWins(guestFrom, seed = 1) {
  const attempt = simulatedAttempt(grandprix, {}, seed);
  attempt.start('shared-2');
  while (!mayStop(attempt.state.race, 0)) {
    const { round } = attempt.state.race;
    takeTurn(attempt, seatToPlay(attempt.state) === 0 ? round <= 3 : round >= guestFrom);
  }
  return attempt;
}

test('the grade is the share of right answers, best, first or latest', () => {
  const attempt = simulatedAttempt(grandprix);
  const shares = [2, 1, 3].map((wrong) => {
    attempt.start('race-easy');
    for (let i = 0; i < wrong; i++) takeTurn(attempt, false);
    attempt.solve();
    return 1 - wrong / answers(attempt);
  });
  expect(attempt.standing('best').grade).toBeCloseTo(Math.max(...shares));
  expect(attempt.standing('first').grade).toBeCloseTo(shares[0]);
  expect(attempt.standing('latest').grade).toBeCloseTo(shares[2]);
});

test('a learner who is always right gets full marks in any place', () => {
  const places = seeds(20).map((seed) => {
    const attempt = simulatedAttempt(grandprix, {}, seed);
    attempt.start('race-hard');
    attempt.solve();
    expect(attempt.standing()).toEqual({ grade: 1, levels: [{ level: 'race', grade: 1, done: true }] });
    return attempt.runs[0].facts.place;
  });
  expect(new Set(places)).toEqual(new Set([1, 2, 3]));
});

test("a rival's win grades the launcher's answers alone, and flying on can only help", () => {
  const attempt = guestWins(15);
  const share = 3 / answers(attempt);
  expect(attempt.standing().grade).toBe(share);
  expect(hintWords(attempt.state)).toBeNull();
  takeTurn(attempt, false);
  expect(attempt.standing().grade).toBe(share);
  attempt.solve();
  expect(attempt.status).toBe('won');
  expect(attempt.standing().grade).toBe(attempt.runs[0].facts.right / answers(attempt));
});

test('a race stopped after a win counts from 15 answers', () => {
  const counts = seeds(60).map((seed) => {
    const attempt = guestWins(1, seed);
    attempt.move({ type: 'stop', seat: 0 });
    expect(attempt.status).toBe('lost');
    expect(attempt.standing().grade).toBe(answers(attempt) >= 15 ? 3 / answers(attempt) : 0);
    return answers(attempt);
  });
  expect(counts).toEqual(expect.arrayContaining([14, 15]));
});

test('an abandoned race earns nothing; a hinted one completes the level for no grade', () => {
  const attempt = simulatedAttempt(grandprix, { course: 'full' });
  attempt.start('race-easy');
  for (let i = 0; i < 16; i++) takeTurn(attempt, true);
  attempt.start('race');
  expect(attempt.standing()).toMatchObject({ grade: 0, levels: [{ done: false }] });
  expect(hintWords(attempt.state)).toEqual(expect.any(String));
  attempt.hint();
  attempt.solve();
  expect(attempt.standing()).toMatchObject({ grade: 0, levels: [{ done: true }] });
});

test('the best grade never falls, and moves only with the score or the status', () => {
  for (const seed of seeds(8)) {
    const [attempt, random] = [simulatedAttempt(grandprix, {}, seed), createRandom(seed)];
    for (const level of ['race-hard', 'shared-3']) {
      attempt.start(level);
      while (attempt.status === 'playing') {
        const [before, outcome] = [attempt.standing(), grandprix.rules.outcome(attempt.state)];
        takeTurn(attempt, random.next() < 0.7);
        const after = attempt.standing();
        if (JSON.stringify(after) === JSON.stringify(before)) continue;
        expect(after.grade).toBeGreaterThanOrEqual(before.grade);
        expect(grandprix.rules.outcome(attempt.state)).not.toEqual(outcome);
      }
    }
  }
});

function mistakesFound(seed, nextMove, options = {}) {
  const [attempt, random] = [simulatedAttempt(grandprix, options, seed), createRandom(seed)];
  attempt.start('race');
  for (let moves = 0; moves < 120; moves++) {
    if (attempt.status !== 'playing') attempt.start('race');
    const move = nextMove(attempt.state, random) ?? grandprix.rules.hint(attempt.state);
    attempt.move(grandprix.moveSchema.parse(move));
  }
  const evidence = totalEvidence(attempt.runs.map((run) => run.evidence));
  return Object.keys(evidence).filter((mistake) => showsMistake(evidence[mistake]));
}

test.each([
  ['added', 'product'],
  ['neighbour', 'product'],
  ['swapped', 'product'],
  ['neighbour', 'sum'],
  ['swapped', 'sum'],
])('the planted mistake "%s" is found, and no other, with a %s', (mistake, operation) => {
  const habit = (state, random) =>
    random.next() < 0.75 ? grandprix.mistakenMove(state, mistake, random) : null;
  for (const seed of seeds(15)) expect(mistakesFound(seed, habit, { operation })).toEqual([mistake]);
});

test.each([0.1, 1])('random presses at a rate of %d show no mistake', (rate) => {
  const slips = (state, random) => (random.next() < rate ? grandprix.randomMove(state, random) : null);
  expect(seeds(30).flatMap((seed) => mistakesFound(seed, slips))).toEqual([]);
});
