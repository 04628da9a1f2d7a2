/**
 * How a server runs a live race, and how the race reaches each learner's attempt.
 *
 * The race keeps its own log of `RaceMove`s, and its state is `startRace(setup)` with `playRace` over that log.
 * 1. `liveSetup` makes the setup. Store it with the log.
 * 2. Parse a browser's move with `moveSchema`, and play it with `playAs` and the seat of its session.
 * 3. After every move, play `refereeMove` with a secret `Random` until it gives null. While the race
 *    `isDeserted`, wait a little first, or one dropped network lets the stand-in fly to the end.
 * 4. Play `away` for a person who has gone, `back` on their return, `timeoutMoves` when the turn timer runs
 *    out, and `close` to end the race early.
 * 5. When `phaseOf(race, seat)` is `done`, append to that learner's attempt, in one batch and only once:
 *    `{ type: 'start', level: LIVE, again: false, rulesVersion, revision }`, then `{ type: 'chance', move }`
 *    for each of `liveRunMoves(setup, seat, log)`. The attempt then replays without the race's own log.
 *
 * A browser can start the level `LIVE` too, but gains nothing: that run takes only `join` and `relay`,
 * `moveSchema` admits neither, and `chance` rolls no dice for it.
 */
import { refuse, type Refusal } from '../../rules';
import { MAX_SEATS, MIN_SEATS, type GrandPrixSettings, type Pilot, type RaceSetup } from './race';
import type { LiveMove } from './run';
import type { RaceMove } from './turns';

export function liveSetup(settings: GrandPrixSettings, pilots: Pilot[]): RaceSetup | Refusal {
  return pilots.length >= MIN_SEATS && pilots.length <= MAX_SEATS && pilots.includes('person')
    ? { settings, pilots }
    : refuse('seats', `A race needs ${MIN_SEATS} to ${MAX_SEATS} ships, and a person to fly one of them.`);
}

/** The `chance` moves that make a run of the race for the person in `seat`. `log` holds accepted moves only. */
export function liveRunMoves(setup: RaceSetup, seat: number, log: readonly RaceMove[]): LiveMove[] {
  return [
    { type: 'join', setup, seat },
    { type: 'relay', moves: [...log] },
  ];
}
