import type { ZodType } from 'zod';
import type { Blueprint, Item, Sign } from '../assessment';
import type { Learner, ModelItem } from '../learner';
import type { Locale } from '../locale';
import type { Random } from '../random';
import type { LiveRules } from './live';
import type { QuestionBank } from './own-questions';
import type { MoveReader } from './reading';
import type { Rules, RunSummary } from './rules';
import type { Simulation } from './simulation';
import type { Support } from './supports';

export interface Mistake {
  label: string;
  /** A key of `Game.skills`. */
  skill: string;
  /** What a teacher could do about it in the next lesson. */
  advice: string;
}

/** A figure of the game's own for the dashboard: `count` out of `of`. */
export interface Measure {
  label: string;
  count: number;
  of: number;
}

/** The two numbers of a product or a sum, each from 1 to 12. */
export type Fact = readonly [a: number, b: number];

export interface FactCell {
  fact: Fact;
  answers: number;
  right: number;
  /** From 0 to 1; null with no answer. */
  accuracy: number | null;
  /** The mean time of the right answers; null with none. */
  meanMs: number | null;
  /** `known`: right at least 80% of the time. `fluent`: that, in 6 s or less. */
  mastery: 'unseen' | 'learning' | 'known' | 'fluent';
}

/** Messages of a game that were not logged. `what` says which and why, for the researcher. */
export interface Loss {
  what: string;
  count: number;
}

/** One point of a learning curve. */
export type Opportunity = [skill: string, errorRate: number];

/**
 * How fast a person can be. A feat is something that takes thought, such as reaching a target: mere presses can come
 * at any speed. `before` and `after` are the states on each side of an accepted move, under any version of the rules.
 */
export interface GamePace<State = unknown> {
  /** Follows a number, for the teacher: "9 targets reached". */
  feats: string;
  isFeat(before: State, after: State): boolean;
  /** A feat is fast if the moves since the last one took less than their sum of these. Keep it far below any child's. */
  leastMs(before: State, after: State): number;
  /** So many fast feats in a row are not luck. */
  inARow: number;
  /** For a game whose facts hold times that the device measured: the facts with those shrunk to fit the run's. */
  factsWithin?(facts: RunSummary['facts'], activeMs: number): RunSummary['facts'];
}

/** What a learner reads of a game outside its own view. */
export interface GameWords {
  title: string;
  /** Finishes the survey's question "Do you feel better at …?". */
  subject: string;
  /** Labels by name. Test items and mistakes are tagged with these names. */
  skills: Record<string, string>;
}

/** Everything that the server and the teacher's pages know of a game. Learners' pages load only `rules`. */
export interface Game<
  Settings = unknown,
  Level = unknown,
  State = unknown,
  Move = unknown,
> extends GameWords {
  tagline: string;
  ages: string;
  /** It comes first in lists of games, which otherwise go by name, and forms suggest it. */
  featured?: true;
  /** How the game's grade is worked out, in a sentence or two for the teacher. */
  gradeRule: string;
  /**
   * Its rules only keep what the game says of its own scores, so pages and exports call those "reported by the game".
   * Its page sends no move that the rules refuse, and the server takes no batch that holds one.
   */
  reported?: true;
  /** Its `GameWords` in a learner's language. The game's own fields have them in English. */
  wordsIn(locale: Locale): GameWords;
  mistakes: Record<string, Mistake>;
  /** The names of those that can show under `settings`, if not all can. Call it through `mistakesOf`. */
  mistakesIn?(settings: Settings): string[];
  rules: Rules<Settings, Level, State, Move>;
  pastRules: Rules<Settings, Level, State, Move>[];
  /** Gives the defaults for `{}`. Its messages are shown to the teacher. */
  settingsSchema: ZodType<Settings>;
  /** The settings but for `fitted`, a line each, for a study's pre-registration. Without it they are given as stored. */
  settingsInWords?(settings: Settings): string[];
  /** What the set-up of a new activity begins with, where that is not the schema's default, which never changes. */
  offered?: Record<'lesson' | 'practice', Partial<Settings>>;
  /** The settings that say what is assigned, such as levels or tables. A group sets these and no others. */
  levelKeys?: string[];
  /** For a game with a clock: the settings for a learner who has `calm` or `moreTime`. The grade's rule must stay. */
  withSupports?(settings: Settings, supports: readonly Support[]): Settings;
  /** The moves that a browser may send; those of `chance` are not among them. */
  moveSchema: ZodType<Move>;
  /** Tests on the whole game. Its draws never change: older forms are retaken from it, and older studies go on with it. */
  blueprint: Blueprint;
  /**
   * Tests on what is assigned: one learner's settings, or those of each condition of a study, taken together. It has as
   * many slots as `blueprint`, whatever the settings. A slot's name always means the same kind of question.
   */
  blueprintFor?(assigned: readonly Settings[]): Blueprint;
  /** The signs that a test's questions use, the teacher's own too. They are explained before its first question. */
  notationIn?(questions: readonly Item[], locale: Locale): Sign[];
  pace: GamePace<State>;
  /**
   * Every item that play can ask under `settings`, or with none, that play or a test can ever ask. Keep them under
   * 200: where questions are endless, an item is a kind of question. Each `skill` is a name in `shared/skills`. An item
   * that belongs to two skills, as 7 × 8 does, is listed under each and counts once.
   */
  itemsIn?(settings?: Settings): ModelItem[];
  /** The item that a question of its blueprint asks, or null. It also gets questions that earlier releases stored. */
  itemAsked?(question: Item): ModelItem | null;
  /** It offers "Fit to each learner", and so can be part of Practice. */
  fittable?: true;
  /**
   * Whether other people play in this run too, as on a shared device. It must hold from the run's first state. They may
   * not have consented, so researchers get no replay of such a run, and only those of its moves that `moveReader` gives.
   */
  showsOthers(state: State): boolean;
  /**
   * The next move that the server makes, such as a roll of dice or a bot's turn, or null when it is the
   * learner's turn. `random` is secret and new for each call. `learner` is as in a `DealRequest`, but as of now.
   * `bank` is given where `needsQuestions` holds.
   */
  chance?(state: State, random: Random, learner?: Learner, bank?: QuestionBank): Move | null;
  /**
   * For a game that can ask the teacher's questions, which it does with `ownQuestions` in its settings: whether this
   * run does. Its facts then have a `questionFact` for each.
   */
  needsQuestions?(state: State): boolean;
  /** For a game that has seats: the server then referees it in rooms. */
  live?: LiveRules<Settings, unknown, unknown, unknown, Move>;
  /** A press made with no thought, for simulations. */
  randomMove(state: State, random: Random): Move;
  /** What a learner with that mistake would play here, or null where it would not show. For simulations. */
  mistakenMove(state: State, mistake: string, random: Random): Move | null;
  /** Where the demo's bots should differ from the usual ones. */
  simulation?: Partial<Simulation<Settings, State>>;
  /** Called once for each run that is exported. Without it, moves are exported as they were logged. */
  moveReader?(): MoveReader<State, Move>;
  /** For a game whose moves may hold what a learner typed: the move as a researcher's replay shows it. */
  withoutFreeText?(move: Move): Move;
  /** In order. Without it, a run is one opportunity for each skill that it gave a chance to make a mistake in. */
  opportunitiesIn?(run: RunSummary): Opportunity[];
  lossesIn?(facts: RunSummary['facts']): Loss[];
  /** The assigned level that a run counts towards, where that is not the run's own level id. */
  assignedLevelOf?(run: RunSummary): string | null;
  /** A game with a `factMap` may be given that map's `totals` too, and then need not read the runs. */
  measures?(runs: readonly RunSummary[], totals?: RunSummary['facts']): Measure[];
  /** For a game whose one level has stages: the run's fact that counts them, and their names. */
  stages?: { fact: string; names(settings: Settings): string[] };
  /** Why the run in play is going badly, if it is. The teacher then sees its learner as stuck. */
  trouble?(facts: RunSummary['facts']): string | null;
  /** From each learner's facts, summed over the runs that count. `TeachModule.FactMap` draws it. */
  factMap?(totals: RunSummary['facts'][], settings: Settings): FactCell[][];
  /** Whether it has a puzzle that the class shares each day. Deals then get `today`, and a win sets `SOLVED_DAY`. */
  hasDaily?(settings: Settings): boolean;
  /** For a game that ranks a class under nicknames. */
  leaderboard?: {
    isOn(settings: Settings): boolean;
    columns: string[];
    /** One for each column. Higher is better, later ones break ties, and a first score of 0 is not ranked. */
    scoresOf(runs: readonly RunSummary[], viewers?: Settings): number[];
    /** The lower half are not listed, even to themselves, so that nobody can tell who is last. */
    hidesLowerHalf?(viewers: Settings): boolean;
  };
}
