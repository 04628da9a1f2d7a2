import { finishOf, flyOn, lastRoundOf, type Push } from './circuit';
import { COURSES, planetAt } from './course';
import { distancesOf } from './dice';
import { MAX_ROUNDS, phaseOf, rolledFact, withShip, type Bump, type Flight, type Race } from './race';
import { LAP } from './tracks';

export interface Target {
  /** An index of `PLANETS`. */
  stop: number;
  space: number;
  /** Spaces to go; below 0 after an overshoot. */
  gap: number;
}

/** The planet that a ship must land on next. For a ship that is home, it is home. On a track it is the finish. */
export function targetOf(race: Race, seat: number): Target {
  const ship = race.ships[seat]!;
  if (race.circuit) {
    const space = finishOf(race.circuit);
    return { stop: race.goal, space, gap: Math.max(0, space - ship.space) };
  }
  const stop = Math.min(ship.reached + 1, race.goal);
  const space = COURSES[race.settings.course].stops[stop]!;
  return { stop, space, gap: space - ship.space };
}

/** Where a ship ends up when a wrong answer or a bump sends it back. Back is always towards the start. On a track it stays. */
export function spaceBack(race: Race, seat: number, spaces: number): number {
  const { course, backLimit } = race.settings;
  const ship = race.ships[seat]!;
  if (race.circuit) return ship.space;
  return Math.max(ship.space - spaces, backLimit === 'start' ? 0 : COURSES[course].stops[ship.reached]!);
}

export interface Choice {
  spaces: number;
  /** Whether `spaces` is shown on a die, or is only their difference. */
  by: 'die' | 'difference';
  to: number;
  /** From `to` to the planet aimed at: 0 on it, below 0 past it. */
  gap: number;
  /** The stop that it would reach, as an index of `PLANETS`. */
  reaches: number | null;
  /** The seats on `to` that it would send back, as the ships stand now. */
  rivals: number[];
  /** On a track: what carries it on to `to`. */
  push?: Push;
}

function landing(race: Race, seat: number, spaces: number): Choice {
  const target = targetOf(race, seat);
  const by = rolledFact(race, seat)!.includes(spaces) ? 'die' : 'difference';
  if (race.circuit) {
    const end = flyOn(race.circuit, race.round, race.ships[seat]!.space, spaces);
    const gap = Math.max(0, target.space - end.to);
    return { spaces, by, ...end, gap, reaches: gap === 0 ? race.goal : null, rivals: [] };
  }
  // A long flight back from an overshoot can be longer than the leg, and must not leave the course.
  const to = target.gap < 0 ? spaceBack(race, seat, spaces) : race.ships[seat]!.space + spaces;
  const harmless = spaces === 0 || planetAt(race.settings.course, to) !== null;
  const rivals = race.ships.flatMap((ship, other) =>
    !harmless && other !== seat && ship.status === 'racing' && ship.space === to ? [other] : [],
  );
  return {
    spaces,
    by,
    to,
    gap: target.space - to,
    reaches: to === target.space ? target.stop : null,
    rivals,
  };
}

/** Where each move that a seat's roll allows would land. Empty when it has no roll. */
export function choicesFor(race: Race, seat: number): Choice[] {
  const fact = rolledFact(race, seat);
  return fact ? distancesOf(fact).map((spaces) => landing(race, seat, spaces)) : [];
}

export interface BumpOption {
  bumpBy: number;
  bumps: Bump[];
}

function bumpsOf(race: Race, { rivals, to }: Choice, bumpBy: number): Bump[] {
  return rivals.map((seat) => ({ seat, from: to, to: spaceBack(race, seat, bumpBy) }));
}

/** What each die would do to the rivals under `choice`, the higher die first. A double gives one option. */
export function bumpOptions(race: Race, seat: number, choice: Choice): BumpOption[] {
  const dice = [...new Set(rolledFact(race, seat))].sort((a, b) => b - a);
  return dice.map((bumpBy) => ({ bumpBy, bumps: bumpsOf(race, choice, bumpBy) }));
}

function flightOf(race: Race, seat: number): Flight {
  const { space: from, turn } = race.ships[seat]!;
  const { ask, answer, plan, timedOut } = turn!;
  const fact = rolledFact(race, seat)!;
  const begun = { seat, fact, ...(ask && { ask }), answer: answer!, from, ...(timedOut && { timedOut }) };
  if (!plan) return { ...begun, to: spaceBack(race, seat, Math.max(...fact)), reaches: null, bumps: [] };
  const choice = landing(race, seat, plan.spaces);
  const { to, reaches, push } = choice;
  return { ...begun, to, reaches, bumps: bumpsOf(race, choice, plan.bumpBy), ...(push && { push }) };
}

function fly(race: Race, seat: number): Race {
  const flight = flightOf(race, seat);
  const bumped = flight.bumps.reduce((so, bump) => withShip(so, bump.seat, { space: bump.to }), race);
  const home = flight.reaches === race.goal;
  const flown = withShip(bumped, seat, {
    space: flight.to,
    reached: flight.reaches ?? (race.circuit ? Math.floor(flight.to / LAP) : race.ships[seat]!.reached),
    status: home ? 'home' : 'racing',
    turn: null,
  });
  const finishers = home ? [...race.finishers, seat] : race.finishers;
  return { ...flown, finishers, lastRound: [...race.lastRound, flight] };
}

/**
 * Once every seat is ready, makes the moves in seat order. Each plan already names its die for a bump, so
 * nobody is asked anything here. A ship that is bumped before its own move flies its distance from there.
 */
export function flyRoundIfReady(race: Race): Race {
  const seats = [...race.ships.keys()].filter((seat) => phaseOf(race, seat) !== 'done');
  if (seats.length === 0 || seats.some((seat) => phaseOf(race, seat) !== 'wait')) return race;
  const flown = seats.reduce(fly, { ...race, lastRound: [] });
  const round = race.round + 1;
  if (!race.circuit) return { ...flown, round, closed: race.round >= MAX_ROUNDS };
  // Of those who cross the line in one round, the farthest past it is first.
  const crossed = flown.finishers.slice(race.finishers.length);
  crossed.sort((a, b) => flown.ships[b]!.space - flown.ships[a]!.space);
  return {
    ...flown,
    round,
    finishers: [...race.finishers, ...crossed],
    closed: race.round >= lastRoundOf(race.circuit),
  };
}

/** The seats from first to last: those that are home, then by planets reached and by nearness to the next. */
export function ranking(race: Race): number[] {
  const rest = [...race.ships.keys()].filter((seat) => !race.finishers.includes(seat));
  const distance = (seat: number): number => Math.abs(targetOf(race, seat).gap);
  rest.sort((a, b) => race.ships[b]!.reached - race.ships[a]!.reached || distance(a) - distance(b));
  return [...race.finishers, ...rest];
}
