import { mixSeed } from '../../random';
import { refuse, type Deal, type DealRequest, type Refusal, type RunSummary } from '../../rules';
import type { CountersLevel } from './state';

export interface CountersSettings {
  /** The level to clear for full marks. */
  goal: number;
  leaderboard: boolean;
  /** The mode of a learner's first run. The learner may switch at any time, and that choice is kept. */
  calm: boolean;
}

/** A run is a whole game from level 1, so these are the only two ids that can be started. */
export const GAME = 'game';
export const TUTORIAL = 'tutorial';

/**
 * The games that count as tries, oldest first. One that ended before any cube or hint is not among them,
 * so a stray swipe or a restart costs nothing, and the same game is dealt again.
 */
export function gamesPlayed(runs: readonly RunSummary[]): RunSummary[] {
  return runs.filter((run) => run.level === GAME && run.facts.collected! + run.facts.hinted! + run.hints > 0);
}

/** A restart is always a new game, so `again` changes nothing. */
export function deal(request: DealRequest<CountersSettings>): Deal<CountersLevel> | Refusal {
  const { settings, level, runs, seed } = request;
  if (level !== GAME && level !== TUTORIAL) return refuse('no-level', 'Counters always starts from level 1.');
  const tutorial = level === TUTORIAL;
  const calm = Boolean(runs.at(-1)?.facts.calm ?? settings.calm);
  return {
    level: { tutorial, calm },
    seed: mixSeed(seed, level, gamesPlayed(runs).length),
    practice: tutorial,
  };
}
