import { GAME, counters, countersRules } from '../../../shared/games/counters';
import { simulatedAttempt } from '../../support/simulate';

export const MODES = [
  ['falling', false],
  ['calm', true],
];

export function newGame(options = {}, seed = 1) {
  const attempt = simulatedAttempt(counters, options, seed);
  attempt.start(GAME);
  return attempt;
}

export const press = (attempt, type, more = {}) =>
  attempt.move({ type, clockMs: attempt.state.clockMs, ...more });

export const solverMove = (attempt) => attempt.move(countersRules.hint(attempt.state));

export function clearTo(attempt, level) {
  while (attempt.state.cleared < level) expect(solverMove(attempt)).toBeUndefined();
}

/** Takes one cube, which is never enough, and submits. */
export function lose(attempt) {
  solverMove(attempt);
  press(attempt, 'submit');
}
