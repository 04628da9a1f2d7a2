import { PLANETS, planetAt } from './course';
import { answerTo, formatFact } from './facts';
import { targetOf, type Choice } from './flight';
import { phaseOf, placeOf, rolledFact, type Flight, type Race } from './race';
import { seatToPlay, type GrandPrixState } from './run';
import { bestChoice } from './solver';
import { tipFor } from './tips';

/** What to call each seat. The sentences are in the past tense, so "You" fits as well as a name. */
type Names = readonly string[];

const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

const count = (spaces: number): string => `${spaces} ${spaces === 1 ? 'space' : 'spaces'}`;

function describeGap(gap: number, stop: number): string {
  return `${count(Math.abs(gap))} ${gap < 0 ? 'past' : 'before'} ${PLANETS[stop]!.name}`;
}

/** As in "3 spaces past Saturn". */
export function describeShip(race: Race, seat: number): string {
  const place = placeOf(race, seat);
  if (place !== null) return `home in ${PLACES[place - 1]} place`;
  const { gap, stop } = targetOf(race, seat);
  if (gap === 0) return `over ${PLANETS[stop]!.name}, but not landed`;
  const planet = planetAt(race.settings.course, race.ships[seat]!.space);
  return `${planet ? `on ${planet.name}, ` : ''}${describeGap(gap, stop)}`;
}

/** The names of some seats, for the middle of a sentence. */
export function listNames(seats: readonly number[], names: Names): string {
  return seats.map((seat) => (names[seat] === 'You' ? 'you' : names[seat])).join(' and ');
}

/** A move's name and where it ends, as in "Fly 5 (7 − 2)" and "3 spaces past Saturn". */
export function describeChoice(
  race: Race,
  seat: number,
  { spaces, by, gap }: Choice,
): [move: string, end: string] {
  const { stop } = targetOf(race, seat);
  const fact = rolledFact(race, seat)!;
  const working = by === 'die' ? '' : ` (${Math.max(...fact)} − ${Math.min(...fact)})`;
  return [
    `${spaces === 0 ? 'Stay' : `Fly ${spaces}`}${working}`,
    gap === 0 ? `Land on ${PLANETS[stop]!.name}!` : describeGap(gap, stop),
  ];
}

function describeMove(race: Race, { seat, answer, from, to, reaches }: Flight): string {
  const spaces = Math.abs(to - from);
  if (reaches === race.goal) return `finished in ${PLACES[placeOf(race, seat)! - 1]} place`;
  if (reaches !== null) return `landed on ${PLANETS[reaches]!.name}`;
  if (spaces === 0) return 'stayed put';
  return `${answer.right ? 'flew' : 'went back'} ${count(spaces)}`;
}

/** One text for each flight of `race.lastRound`, for a screen reader or a caption. */
export function describeRound(race: Race, names: Names): string[] {
  const { operation } = race.settings;
  return race.lastRound.map((flight) => {
    const { seat, fact, answer, bumps } = flight;
    const who =
      answer.byBot && race.ships[seat]!.pilot === 'person'
        ? `A bot, for ${listNames([seat], names)},`
        : names[seat];
    const sum = `${formatFact(operation, fact)} = ${answerTo(operation, fact)}`;
    const bumped = bumps.map(
      (bump) => ` That sent ${listNames([bump.seat], names)} back ${count(bump.from - bump.to)}.`,
    );
    return `${who} ${answer.right ? 'got' : 'missed'} ${sum} and ${describeMove(race, flight)}.${bumped.join('')}`;
  });
}

/**
 * A hint in words: a strategy for the fact, or the best move. Null where none may be offered: off the
 * learner's own turn, and once the race has a mark, which a hint would turn into practice.
 */
export function hintWords(state: GrandPrixState): string | null {
  const { race, seat, mark } = state;
  if (!race || mark || seatToPlay(state) !== seat) return null;
  if (phaseOf(race, seat) === 'answer')
    return tipFor(race.settings.operation, rolledFact(race, seat)!).advice;
  const { spaces, reaches } = bestChoice(race, seat);
  const planet = PLANETS[targetOf(race, seat).stop]!.name;
  const move = spaces === 0 ? 'Stay where you are' : `Fly ${spaces}`;
  return reaches === null
    ? `${move}. That gives the best chance to reach ${planet} soon.`
    : `${move} to land on ${planet}.`;
}
