import { bestMove, grandprix, phaseOf, startRace } from '../../../shared/games/grandprix';
import { playOrThrow } from '../../bench/grandprix-players';

export const settingsWith = (options = {}) => grandprix.settingsSchema.parse(options);

export const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);

/** A race of people with the dice already rolled. Each ship is `{ dice, space, reached }`. */
export function rolledRace(ships, options = {}) {
  const race = startRace({ settings: settingsWith(options), pilots: ships.map(() => 'person') });
  const placed = race.ships.map((ship, seat) => {
    const { space = 0, reached = 0 } = ships[seat];
    return { ...ship, space, reached };
  });
  const rolls = ships.map(({ dice }) => dice.map((die) => [die]));
  return playOrThrow({ ...race, ships: placed }, { type: 'roll', round: 1, rolls });
}

/** Plays one round. A ship with `fly` answers rightly and flies that far; one without answers wrongly. */
export function afterRound(ships, options = {}) {
  return ships.reduce(
    (race, { fly, bumpBy, dice }, seat) => {
      const answer = bestMove(race, seat);
      if (fly === undefined) return playOrThrow(race, { ...answer, value: 999 });
      const choose = { type: 'choose', seat, round: 1, spaces: fly, bumpBy: bumpBy ?? dice[0] };
      return playOrThrow(playOrThrow(race, answer), choose);
    },
    rolledRace(ships, options),
  );
}

/** Plays one turn of an attempt's run for the seat that is next. */
export function takeTurn(attempt, right, elapsedMs = 3000) {
  const answer = { ...grandprix.rules.hint(attempt.state), elapsedMs };
  attempt.move(right ? answer : { ...answer, value: 999 });
  if (phaseOf(attempt.state.race, answer.seat) === 'choose')
    attempt.move(grandprix.rules.hint(attempt.state));
}

export function randomOptions(random) {
  return {
    course: random.pick(['short', 'short', 'full']),
    dice: random.pick(['twelve', 'pairs']),
    operation: random.pick(['product', 'sum']),
    tables: random.pick([undefined, [2, 5, 10], [12], [1, 2]]),
    favourMissed: random.pick([true, false]),
    backLimit: random.pick(['last-planet', 'start']),
  };
}
