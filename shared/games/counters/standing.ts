import type { RunSummary, Standing, Tries } from '../../rules';
import { GAME, gamesPlayed, type CountersSettings } from './levels';
import type { Tally } from './state';

/** What a game earned before its first hint. A hint event with no `hint` move to place it voids the game. */
function unaided({ facts, hints }: RunSummary): Tally {
  if (hints > 0 && !facts.hinted) return { cleared: 0, collected: 0 };
  return { cleared: facts.clearedUnaided!, collected: facts.collectedUnaided! };
}

/** The highest level cleared and the high score, which may come from different games. */
export function personalBests(runs: readonly RunSummary[]): Tally {
  const games = gamesPlayed(runs).map(unaided);
  return {
    cleared: Math.max(0, ...games.map((game) => game.cleared)),
    collected: Math.max(0, ...games.map((game) => game.collected)),
  };
}

const EARLY_GAMES = 3;

/**
 * Random taps clear level 1 about once in 30 games, so nearly always within a lesson. Level 1 alone
 * therefore counts only in the first few games, or when the game before cleared it too.
 */
function withoutLuck(cleared: readonly number[]): number[] {
  return cleared.map((level, i) => (level === 1 && i >= EARLY_GAMES && cleared[i - 1] === 0 ? 0 : level));
}

export function standing({ goal }: CountersSettings, runs: readonly RunSummary[], tries: Tries): Standing {
  const games = gamesPlayed(runs);
  const cleared = games.map((run) => unaided(run).cleared);
  const counted = goal > 1 ? withoutLuck(cleared) : cleared;
  const level = tries === 'best' ? Math.max(0, ...counted) : (counted.at(tries === 'first' ? 0 : -1) ?? 0);
  const grade = Math.min(1, level / goal);
  // Hinted levels count here, so a child who needs hints can finish.
  const done = games.some((run) => run.facts.cleared! >= goal);
  return { grade, levels: [{ level: GAME, grade, done }] };
}
