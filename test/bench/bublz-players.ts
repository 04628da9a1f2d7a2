import { bublz } from '../../shared/games/bublz';
import { createRandom } from '../../shared/random';
import { simulatedAttempt } from '../support/simulate';

export const PLAYERS = {
  solver: (state) => bublz.rules.hint(state),
  'add when under, pop when over': (state, random) =>
    state.count > state.target && state.count > state.triplet[2] ? 'pop' : random.pick(['small', 'big']),
  'random presses': bublz.randomMove,
};

const PRESSES_PER_LEVEL = 100;

/** The mean grade of simulated learners who each make 100 presses on every assigned level. */
export function meanGrade(player, options, learners) {
  let total = 0;
  for (let seed = 1; seed <= learners; seed++) {
    const attempt = simulatedAttempt(bublz, options, seed);
    const random = createRandom(seed);
    for (const { level } of attempt.standing().levels) {
      attempt.start(level);
      for (let press = 0; press < PRESSES_PER_LEVEL; press++) {
        attempt.move(player(attempt.state, random));
        if (attempt.status !== 'playing') attempt.start(level);
      }
    }
    total += attempt.standing().grade;
  }
  return total / learners;
}
