import {
  bestMove,
  grandprix,
  isOver,
  nearestChoice,
  phaseOf,
  planFor,
  playRace,
  refereeMove,
  seatsToAct,
  startRace,
} from '../../shared/games/grandprix';
import { createRandom } from '../../shared/random';
import { isRefusal } from '../../shared/rules';

/** A simulated child, who is right with the chance `accuracy` and flies to the space nearest the planet. */
export function childMove(race, seat, accuracy, random) {
  const move = bestMove(race, seat);
  if (phaseOf(race, seat) === 'choose') return { ...move, ...planFor(race, seat, nearestChoice(race, seat)) };
  return random.next() < accuracy ? move : { ...move, value: move.value + 1 };
}

export function playOrThrow(race, move) {
  const next = playRace(race, move);
  if (isRefusal(next)) throw new Error(`${JSON.stringify(move)} was refused: ${next.reason}`);
  return next;
}

/** The turns that seat 0 took in each of `races` races, fewest first; 1000 where the round limit ended it. */
export function turnsToFinish({ options = {}, rivals = [], accuracy, races }) {
  const setup = { settings: grandprix.settingsSchema.parse(options), pilots: ['person', ...rivals] };
  return Array.from({ length: races }, (_, seed) => {
    const random = createRandom(seed);
    let race = startRace(setup);
    while (!isOver(race)) {
      const move = refereeMove(race, random) ?? childMove(race, seatsToAct(race)[0], accuracy, random);
      race = playOrThrow(race, move);
    }
    return race.ships[0].answers;
  }).sort((a, b) => a - b);
}

export const percentile = (sorted, share) => sorted[Math.ceil(share * sorted.length) - 1];

/** 25 minutes at 15 s a turn. */
export const TURNS_IN_A_LESSON = 100;
