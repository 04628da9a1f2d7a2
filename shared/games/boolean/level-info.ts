import type { Locale } from '../../locale';
import type { RunSummary } from '../../rules';
import { range } from './board';
import { matchesFor } from './expressions';
import { goalWording, type Goal } from './goals';
import { DESIGNED_LEVELS, levelNumber, levelPlan, levelTitle, type LevelPlan } from './levels';
import { hasWon, levelStanding, lockOf, type BooleanSettings } from './standing';
import type { Token } from './tokens';

export interface LevelInfo extends LevelPlan {
  id: string;
  title: string;
  /** Each with its wording, and a line that would serve it. */
  goals: (Goal & { label: string; text: string; example: readonly Token[] })[];
}

/** For the screen before a level. Null if there is no such level. */
export function levelInfo(id: string, locale: Locale = 'en'): LevelInfo | null {
  const plan = levelPlan(id, locale);
  if (!plan) return null;
  const goals = plan.goals.map((goal) => {
    const lines = matchesFor(plan, goal.kind);
    return {
      ...goal,
      ...goalWording(goal, plan.wanted, locale),
      example: lines[Math.floor(lines.length / 2)]!,
    };
  });
  return { ...plan, id, title: levelTitle(id, locale), goals };
}

export interface LevelChoice {
  id: string;
  name: string;
  assigned: boolean;
  /** What to do to unlock it, or null if it is open. */
  lock: string | null;
  won: boolean;
  /** Won on a new board with no hint, as the grade asks. */
  wonUnaided: boolean;
  /** Of its wins; 0 with none. */
  bestScore: number;
}

/** For the level select: every designed level, then the endless ones up to the first not yet won. */
export function levelChoices(
  settings: BooleanSettings,
  runs: readonly RunSummary[],
  locale: Locale = 'en',
): LevelChoice[] {
  const wins = runs.filter((run) => run.status === 'won');
  const last = Math.max(DESIGNED_LEVELS, ...wins.map((run) => levelNumber(run.level) ?? 0)) + 1;
  return range(last).map((i) => {
    const id = String(i + 1);
    return {
      id,
      name: levelPlan(id, locale)!.name,
      assigned: settings.levels.includes(i + 1),
      lock: lockOf(settings, wins, id, locale),
      won: hasWon(wins, id),
      wonUnaided: levelStanding(wins, id, 'best').grade === 1,
      bestScore: Math.max(0, ...wins.filter((run) => run.level === id).map((run) => run.score)),
    };
  });
}

/** The level to offer next: the first assigned one not yet won, or else the first open one not yet won. */
export function nextLevel(settings: BooleanSettings, runs: readonly RunSummary[]): string {
  const open = levelChoices(settings, runs).filter((level) => !level.won && !level.lock);
  return (open.find((level) => level.assigned) ?? open[0]!).id;
}
