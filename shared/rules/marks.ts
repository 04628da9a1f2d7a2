import { isRefusal } from './refusal';
import type { Credit, LevelStanding, Rules, RunSummary, Standing, Tries, Uncounted } from './rules';

export interface LevelMarks extends LevelStanding {
  /** Why recent play at this level has earned less than it seemed to, if it has. */
  uncounted: Uncounted | null;
  /** More play can still raise its grade. */
  canRise: boolean;
}

/** A standing with its reasons. Every star, word of praise and explanation that a learner gets comes from it. */
export interface Marks extends Standing {
  levels: LevelMarks[];
  /** What each run has earned so far. */
  credits: Credit[];
  /** The one of them for the run in play, or else the last one played. */
  newest: Credit | null;
}

/** A run's credit in a game where a run counts whole or not at all. `share` is what it earns if it counts. */
export function wholeCredit(run: RunSummary, credit: Omit<Credit, 'uncounted'>): Credit {
  const uncounted = run.practice ? 'practice' : run.hints > 0 ? 'hint' : null;
  // `uncounted` comes first: V8 is many times slower to add a field to a copy than to replace one.
  return uncounted ? { uncounted, ...credit, share: 0 } : { uncounted, ...credit };
}

/** `credits` are in the order that their runs began. */
export function inOrderOfTries(credits: readonly Credit[]): Credit[] {
  if (!credits.some(({ overtakenBy }) => overtakenBy)) return [...credits];
  return credits
    .map((credit, i) => ({ credit, place: credit.overtakenBy ? i + credit.overtakenBy + 0.5 : i }))
    .sort((a, b) => a.place - b.place)
    .map(({ credit }) => credit);
}

/** Takes the marks from the tries at a level that come after its first `graded` ones. */
function firstTriesOnly(credits: Credit[], graded: number): Credit[] {
  const triesSoFar = new Map<string, number>();
  const later = new Set<Credit>();
  for (const credit of inOrderOfTries(credits)) {
    const before = triesSoFar.get(credit.level) ?? 0;
    triesSoFar.set(credit.level, before + Number(credit.isTry));
    if (before >= graded) later.add(credit);
  }
  return credits.map((credit) =>
    later.has(credit) ? { ...credit, share: 0, uncounted: 'later-try' } : credit,
  );
}

/** `current` is the index of the run in play, or else of the last one played. */
export function marksOf<Settings>(
  rules: Pick<Rules<Settings>, 'standing' | 'credits' | 'triesGraded' | 'deal'>,
  settings: Settings,
  runs: readonly RunSummary[],
  tries: Tries,
  current = runs.length - 1,
): Marks {
  const { grade, levels } = rules.standing(settings, runs, tries);
  const own = rules.credits(settings, runs);
  const credits = tries === 'first' ? firstTriesOnly(own, rules.triesGraded) : own;
  const isAssigned = (credit: Credit): boolean => levels.some(({ level }) => level === credit.level);
  const inPlay = credits.find((_, i) => runs[i]!.status === 'playing');

  function explain(standing: LevelStanding): LevelMarks {
    const here = credits.filter(({ level }) => level === standing.level);
    const recent = here.filter(({ worth }) => worth > standing.grade).slice(-rules.triesGraded);
    const uncounted = recent.flatMap((credit) => credit.uncounted ?? []).at(-1) ?? null;

    const stillEarning = inPlay?.level === standing.level && !inPlay.uncounted;
    const triesLeft = tries !== 'first' || here.filter(({ isTry }) => isTry).length < rules.triesGraded;
    // A level that has run out of new puzzles deals only practice, whatever the seed.
    const next = rules.deal({ settings, level: standing.level, again: false, runs, seed: 0 });
    const puzzlesLeft = isRefusal(next) || !next.practice;
    const canRise = standing.grade < 1 && (stillEarning || (triesLeft && puzzlesLeft));
    return { ...standing, uncounted, canRise };
  }

  const withBonuses = own.map((credit, i) =>
    isAssigned(credit) ? credits[i]! : { ...credit, uncounted: credit.uncounted ?? 'bonus' },
  );
  return { grade, levels: levels.map(explain), credits: withBonuses, newest: withBonuses[current] ?? null };
}

/** None for no marks, one for some, two for most and three for all. `share` is from 0 to 1. */
export function starsFor(share: number): number {
  return share > 0.999 ? 3 : share >= 0.6 ? 2 : Number(share > 0);
}

/** Whether "You did it!" is true: all is done, and `share`, the grade from 0 to 1, is a good one. */
export function earnsPraise(levels: readonly Pick<LevelStanding, 'done'>[], share: number): boolean {
  return levels.every(({ done }) => done) && starsFor(share) >= 2;
}
