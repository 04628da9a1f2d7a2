// A browser says how long each move and answer took, and a script can say anything. Every derived figure of time
// comes from here instead, where those claims are fitted into the time that passed on the server's clock.
import { sumOf } from '../lists';
import type { Game, RunSummary } from '../rules';
import type { Claim } from './claims';
import { CLOCK_SLACK_MS, IDLE_GAP_MS, LONGEST_PAUSE_MS } from './limits';
import { FIRST_PACE, withWork, type Pace } from './pace';
import { allRuns, rulebookOf, type Progress } from './progress';
import { openSittings } from './sittings';

/** What follows from a log and the server's clock. Moments are milliseconds since the attempt was opened. */
export interface Timing {
  /** The earliest that the work so far can have ended. The time since is room for work done offline. */
  busyUntilMs: number;
  /** All the time that has been counted. */
  totalMs: number;
  /** When each sitting's questions could first be fetched. */
  openedAtMs: Record<string, number>;
  /** The time of each run, by its number from 0. A run with no move yet may be missing. */
  runMs: number[];
  practiceMs: number;
  /** The time of each answer, by sitting. */
  answerMs: Record<string, number[]>;
  pace: Pace;
}

/** One entry of the log. */
export interface Arrival {
  /** When the server stored it. Null for a history that the server simulated, which no clock bounds. */
  atMs: number | null;
  claims: readonly Claim[];
  /** The server replied with dice or a bot's turn, which the learner had to wait for. */
  rolled: boolean;
  /** With the entry applied. */
  progress: Progress;
}

function openedBy(progress: Progress, atMs: number): Timing['openedAtMs'] {
  return Object.fromEntries(openSittings(progress).map(({ name }) => [name, atMs]));
}

export function firstTiming(progress: Progress): Timing {
  const times = { runMs: [], practiceMs: 0, answerMs: {} };
  return { busyUntilMs: 0, totalMs: 0, openedAtMs: openedBy(progress, 0), ...times, pace: FIRST_PACE };
}

/** Neighbouring claims that have the same room, and so share it. */
function stretchesOf(claims: Arrival['claims']): Claim[][] {
  const stretches: Claim[][] = [];
  for (const claim of claims) {
    const last = stretches[stretches.length - 1];
    if (last?.[0]!.place === claim.place && last[0]!.relayed === claim.relayed) last.push(claim);
    else stretches.push([claim]);
  }
  return stretches;
}

/** The earliest that such work can have begun. Nobody answers a test before the server has opened it. */
function earliestMs({ busyUntilMs, openedAtMs }: Timing, { place, relayed }: Claim, atMs: number): number {
  if (relayed) return 0;
  if (place === 'play' || place === 'practice') return busyUntilMs;
  return Math.max(busyUntilMs, openedAtMs[place] ?? atMs);
}

/** Changes `timing`, which must be the caller's own copy. */
function count(timing: Timing, claim: Claim, ms: number): void {
  const { place, run } = claim;
  const { runMs, answerMs } = timing;
  if (run !== undefined) {
    while (runMs.length <= run) runMs.push(0);
    runMs[run]! += ms;
  } else if (place === 'practice') timing.practiceMs += ms;
  else timing.answerMs = { ...answerMs, [place]: [...(answerMs[place] ?? []), ms] };
  timing.totalMs += ms;
  if (!claim.relayed) timing.busyUntilMs += ms;
  timing.pace = withWork(timing.pace, claim, ms);
}

/**
 * Counts each claim in full where there was room for it, and otherwise shrinks a stretch's claims alike until they
 * fit. Unused room is kept, since a device that was offline sends an hour's work in a second. `countedMs` has what
 * was counted for each claim.
 */
export function withArrival(
  before: Timing,
  { atMs, claims, rolled, progress }: Arrival,
): { timing: Timing; countedMs: Map<Claim, number> } {
  const timing = { ...before, runMs: [...before.runMs] };
  const countedMs = new Map<Claim, number>();
  for (const stretch of stretchesOf(claims)) {
    const fromMs = earliestMs(timing, stretch[0]!, atMs ?? 0);
    const roomMs = atMs === null ? Infinity : Math.max(0, atMs - Math.max(fromMs, timing.totalMs));
    const claimedMs = stretch.reduce((sum, { ms }) => sum + ms, 0);
    timing.busyUntilMs = Math.max(timing.busyUntilMs, fromMs);
    for (const claim of stretch) {
      const ms = claimedMs <= roomMs ? claim.ms : Math.floor((claim.ms * roomMs) / claimedMs);
      countedMs.set(claim, ms);
      count(timing, claim, ms);
    }
  }
  // What comes next needs these dice, so no work can be waiting on the device, and the unused room is gone.
  if (rolled) timing.busyUntilMs = Math.max(timing.busyUntilMs, (atMs ?? 0) - CLOCK_SLACK_MS);
  timing.openedAtMs = { ...openedBy(progress, atMs ?? 0), ...timing.openedAtMs };
  return { timing, countedMs };
}

/** The most fitted practice that the counted time can hold. A pause may count for more there than it does here. */
export const mostPracticeMs = ({ runMs }: Timing): number =>
  (sumOf(runMs, (ms) => ms) * LONGEST_PAUSE_MS) / IDLE_GAP_MS;

/** `allRuns` for figures, with the times that were counted. Rules and grades take the runs as they are. */
export function timedRuns(game: Game, progress: Progress, { runMs }: Timing): RunSummary[] {
  return allRuns(rulebookOf(game), progress).map((run, i) => timedRun(game, run, runMs[i]));
}

export function timedRun(game: Game, run: RunSummary, activeMs = 0): RunSummary {
  const facts = game.pace.factsWithin?.(run.facts, activeMs) ?? run.facts;
  return activeMs === run.activeMs && facts === run.facts ? run : { ...run, activeMs, facts };
}
