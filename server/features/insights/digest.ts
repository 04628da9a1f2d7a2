import { isDeepStrictEqual } from 'node:util';
import type { LearnerReply } from '../../../shared/api';
import type { Survey } from '../../../shared/assessment';
import {
  currentSitting,
  gradingRules,
  isGuessing,
  isOver,
  placeUnder,
  playedBetweenTests,
  settingsFor,
  type Place,
  type Progress,
} from '../../../shared/attempt';
import { gameOf } from '../../../shared/games';
import { FITTED, isFitted, type Game, type LevelStanding, type RunSummary } from '../../../shared/rules';
import type { Attempt, TimedAttempt } from '../../core/attempts';
import { gradingOf } from '../../core/grades';
import { evidenceOf, habitsOf } from './habits';
import { earlierPlayIn, runTotalsOf, type LevelSums, type RunTotals } from './run-totals';
import { describeTooFast } from './too-fast';

/** Raise it when `Digest` or the way to it changes. Until an attempt is projected again, readers make its digest. */
export const DIGEST_VERSION = 7;

const STUCK_TRIES = 4;
const STUCK_MS = 6 * 60_000;
/** Fitted play aims at 8 right of so many, so a learner with under half needs more than easier work. */
const FITTED_ANSWERS = 10;

type TestScores = LearnerReply['scores'];

/** All that a class's dashboard needs of one attempt. Its size does not grow with the moves. */
export interface Digest extends TestScores {
  version: number;
  /** The edit of the activity that the grade and the levels follow. */
  revision: number;
  step: Place;
  /** The level in play, or the question that is open. */
  at: string;
  /** Why the play has stalled, if it has. */
  stuck: string | null;
  score: number | null;
  retention: number | null;
  /** Only once a key has been corrected. */
  corrected?: Pick<NonNullable<Attempt['corrected']>, 'firstScores' | 'changedMarks'>;
  excused: boolean;
  /** Shares of right answers, once both tests are over. */
  skills: [skill: string, pre: number, post: number][];
  habits: [mistake: string, example: string][];
  /** The assigned levels that were started. */
  levels: [level: string, done: boolean, sums: LevelSums][];
  stage: number;
  activeMs: number;
  tooFast: string[];
  measures: [count: number, of: number][];
  /** Each fact's sum, in a game with a fact map or the teacher's questions. */
  totals?: RunSummary['facts'];
  /** Some run has ended, if only the tutorial. The learner's next activity reads this and `totals`. */
  knowsGame: boolean;
  survey: Survey | null;
}

/** Fitted play has no level to get further in. */
function whyNotFitting(progress: Progress): string | null {
  if (isGuessing(progress)) return 'Seems to be guessing, which earns no practice time';
  const last = progress.effort?.lately.slice(-FITTED_ANSWERS) ?? [];
  const right = last.filter(([, correct]) => correct).length;
  const struggles = last.length === FITTED_ANSWERS && right * 2 < FITTED_ANSWERS;
  return struggles ? `${right} of the last ${FITTED_ANSWERS} answers right without a hint` : null;
}

function whyStuck(game: Game, progress: Progress, { inPlay, stalled }: RunTotals): string | null {
  const trouble = inPlay && game.trouble?.(inPlay.facts);
  if (isFitted(progress.settings.options)) return whyNotFitting(progress) ?? trouble ?? null;
  // A game may report nothing until its end, so a score that stands still says nothing.
  if (trouble || game.reported) return trouble ?? null;
  const { tries, activeMs } = stalled;
  if (tries >= STUCK_TRIES) return `${tries} tries without getting further`;
  return activeMs >= STUCK_MS ? `${Math.floor(activeMs / 60_000)} min of play without getting further` : null;
}

function describePlace(game: Game, progress: Progress, step: Place): string {
  if (step === 'play') return progress.run ? game.rules.levelTitle(progress.run.level) : '';
  const sitting = currentSitting(progress);
  if (sitting?.form !== step) return '';
  return `${sitting.name === step ? 'Question' : 'Another go, question'} ${sitting.answers.length + 1}`;
}

export function testScoresOf({ progress, scores: { pre, post, graded } }: Attempt): TestScores {
  const retaken = progress.retakes.some((retake) => retake.form === 'post' && isOver(progress, retake));
  const unplayed = pre !== null && post !== null && !playedBetweenTests(progress);
  return { pre, post, bestPost: retaken ? graded : null, unplayed };
}

function skillShares({ skills: { pre, post } }: Attempt): Digest['skills'] {
  return Object.entries(pre ?? {}).flatMap(([skill, before]): Digest['skills'] => {
    const after = post?.[skill];
    return after ? [[skill, before.right / before.of, after.right / after.of]] : [];
  });
}

/**
 * The digest under the activity's latest edit. An attempt that has taken that edit goes by its own settings, which
 * may be a study's or hold the learner's own levels. Pass `graded` and `totals` where they are already worked out.
 */
export function digestOf(
  attempt: TimedAttempt,
  activity: Pick<Progress, 'settings' | 'revision'> = attempt.progress,
  graded = gradingOf(attempt, activity.settings),
  totals = runTotalsOf(attempt, graded.runs),
): Digest {
  const { settings, revision } =
    activity.revision === attempt.progress.revision ? attempt.progress : activity;
  const { progress, scores, timing, corrected } = attempt;
  // The class's figures are by the skills of the activity's version of a hosted game, whichever the attempt has.
  const game = gameOf(activity.settings);
  // Which levels are done does not depend on which tries count, so the grade's standing nearly always serves.
  const levelsUnder = (options: unknown): LevelStanding[] =>
    (isDeepStrictEqual(options, graded.options)
      ? graded.standing
      : gradingRules(game.rules, settings).standing(options, totals.runs, 'best')
    ).levels;
  const step = placeUnder(progress, settings);
  const playing =
    step === 'play' && levelsUnder(settingsFor(progress, settings).options).some(({ done }) => !done);
  const evidence = evidenceOf(attempt, [totals]);
  const { pre, post, bestPost, unplayed } = testScoresOf(attempt);
  return {
    version: DIGEST_VERSION,
    revision,
    step,
    at: describePlace(game, progress, step),
    stuck: playing ? whyStuck(game, progress, totals) : null,
    score: graded.grade?.score ?? null,
    pre,
    post,
    bestPost,
    unplayed,
    retention: scores.retention,
    ...(corrected && {
      corrected: { firstScores: corrected.firstScores, changedMarks: corrected.changedMarks },
    }),
    excused: progress.exceptions.excused === true,
    skills: skillShares(attempt),
    habits: habitsOf(evidence).map((mistake) => [mistake, evidence[mistake]!.example!]),
    levels: levelsUnder(settings.options).flatMap(({ level, done }): Digest['levels'] => {
      const sums = totals.levels.get(game.stages && level !== FITTED ? null : level);
      return sums ? [[level, done, sums]] : [];
    }),
    stage: totals.stage,
    activeMs: totals.activeMs + (progress.study ? timing.practiceMs : 0),
    tooFast: describeTooFast(game, timing),
    measures:
      game.measures?.(totals.runs, game.factMap && totals.facts).map(({ count, of }) => [count, of]) ?? [],
    knowsGame: earlierPlayIn(totals).knowsGame,
    survey: progress.survey,
    ...((game.factMap || game.needsQuestions) && { totals: totals.facts }),
  };
}
