import { MAX_MOVES_PER_RUN, isRunFull, requireRoomForMoves } from '../../../shared/attempt';
import { games } from '../../../shared/games';
import { simulatedAttempt } from '../../support/simulate';

const pops = (count) => Array(count).fill({ type: 'move', move: 'pop', atMs: 0 });

/** Bublz refuses a pop at the first bubble, so the run goes on for ever. */
function attemptAfter(count) {
  const attempt = simulatedAttempt(games.bublz);
  attempt.start('1');
  attempt.hint();
  for (let i = 1; i < count; i++) attempt.move('pop');
  return attempt;
}

test('a run takes its last move, and not one more', () => {
  const { progress } = attemptAfter(MAX_MOVES_PER_RUN - 2);
  expect(isRunFull(progress)).toBe(false);
  expect(() => requireRoomForMoves(progress, pops(2))).not.toThrow();
  expect(() => requireRoomForMoves(progress, pops(3))).toThrow(
    expect.objectContaining({ code: 'TOO_MANY_MOVES' }),
  );
});

test('a longer run in a stored log replays, and its learner can start another or leave', () => {
  const attempt = attemptAfter(MAX_MOVES_PER_RUN + 5);
  expect(isRunFull(attempt.progress)).toBe(true);
  for (const events of [[{ type: 'start' }, ...pops(5)], [{ type: 'leave-play' }]])
    expect(() => requireRoomForMoves(attempt.progress, events)).not.toThrow();
  attempt.solve();
  expect(attempt.runs).toMatchObject([{ status: 'won', refusedMoves: MAX_MOVES_PER_RUN + 4 }]);
});

test('all 100 levels of Counters, the longest run, take under half of the limit', () => {
  const attempt = simulatedAttempt(games.counters);
  attempt.start(attempt.standing().levels[0].level);
  attempt.solve();
  expect(attempt.runs[0].score).toBe(100);
  expect(attempt.runs[0].moves).toBeLessThan(MAX_MOVES_PER_RUN / 2);
});
