import {
  PLANETS,
  describeRound,
  describeShip,
  mayStop,
  seatsToAct,
  type Fact,
  type Race,
} from '../../../../shared/games/grandprix';
import { BACK_LIMITS } from '../words';

/** What the last round did to one ship: its own flight, and any bump that it took. */
export function recapFor(race: Race, seat: number, names: readonly string[]): string {
  if (race.lastRound.length === 0) return `Off we go! Land exactly on ${PLANETS[1]!.name} first.`;
  const lines = describeRound(race, names);
  const touches = race.lastRound.map(
    (flight) => flight.seat === seat || flight.bumps.some((bump) => bump.seat === seat),
  );
  return lines.filter((_, i) => touches[i]).join(' ');
}

/** The whole of the last round and where it leaves a ship, for a screen reader. */
export function roundReport(race: Race, seat: number, names: readonly string[]): string {
  return [...describeRound(race, names), `${names[seat]}: ${describeShip(race, seat)}.`].join(' ');
}

/** What a wrong answer costs. */
export function setbackWords({ settings }: Race, fact: Fact): string {
  return `Go back by the higher number, ${Math.max(...fact)}, but never behind ${BACK_LIMITS[settings.backLimit]}.`;
}

export function winnerWords({ finishers }: Race, names: readonly string[]): string {
  return `${names[finishers[0]!]} won. Fly on, or press Stop.`;
}

/** Whose turn it is on a shared device. */
export function handoverWords(
  race: Race,
  seats: readonly number[],
  seat: number,
  names: readonly string[],
): string {
  const next = mayStop(race, seat) ? winnerWords(race, names) : 'The ships fly when everyone has answered.';
  return `${seat === seats[0] ? 'Your' : `${names[seat]}’s`} turn! ${next}`;
}

/** Why a player has nothing to do just now. */
export function waitingWords(race: Race, seat: number, names: readonly string[], offline: boolean): string {
  if (offline)
    return 'The dice need the internet, and it has dropped out. Your race is safe, and goes on when it is back.';
  if (race.ships[seat]!.away) return 'A bot is flying for you. You will be back in a moment.';
  const others = seatsToAct(race).filter(
    (other) => race.ships[other]!.pilot === 'person' && !race.ships[other]!.away,
  );
  return others.length > 0
    ? `Waiting for ${others.map((other) => names[other]).join(', ')}…`
    : 'Shaking the dice…';
}
