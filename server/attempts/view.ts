import type { AttemptView, Result } from '../../shared/api';
import { reviewItem, toPublicItem, type FormName } from '../../shared/assessment';
import { allRuns, rulebookOf, stepOf } from '../../shared/attempt';
import { games } from '../../shared/games';
import type { ReadyActivity } from '../activities/model';
import { describeDelivery } from '../grades/delivery';
import { Grades, gradeId } from '../grades/model';
import { gradeAttempt } from '../grades/queue';
import { formsOf, type Attempt } from './model';

/** Whether the activity has been edited since the attempt last took its settings. */
export function hasNewSettings(attempt: Attempt, activity: ReadyActivity): boolean {
  return activity.settings.game === attempt.game && activity.revision > attempt.progress.revision;
}

/** The only way that an attempt reaches its learner. `activity` is null for a preview. */
export async function viewOf(attempt: Attempt, activity: ReadyActivity | null): Promise<AttemptView> {
  const { progress, batches } = attempt;
  const step = stepOf(progress);
  const testing = step === 'pre' || step === 'post';
  return {
    id: attempt._id,
    preview: !activity,
    title: activity?.title ?? games[attempt.game].title,
    subject: games[attempt.game].subject,
    batches,
    progress,
    form: testing ? { name: step, items: (await formsOf(attempt))[step].map(toPublicItem) } : null,
    newSettings: activity !== null && hasNewSettings(attempt, activity),
  };
}

async function reviewOf(attempt: Attempt): Promise<Result['tests']> {
  const forms = await formsOf(attempt);
  const review = (form: FormName) =>
    attempt.progress.answers[form].map((answer, i) => reviewItem(forms[form][i]!, answer));
  return { pre: review('pre'), post: review('post'), retention: review('retention') };
}

export async function resultOf(
  attempt: Attempt,
  activity: ReadyActivity | null,
  reader: 'learner' | 'teacher',
): Promise<Result> {
  const game = games[attempt.game];
  const settings = activity?.settings.game === attempt.game ? activity.settings : attempt.progress.settings;
  const runs = allRuns(rulebookOf(game), attempt.progress);
  const latest = game.rules.standing(settings.options, runs, 'latest').levels;
  const levels = game.rules.standing(settings.options, runs, settings.grading.tries).levels;
  const score = gradeAttempt(attempt, settings)?.score ?? null;
  const entry = activity && (await Grades.findById(gradeId(activity._id, attempt.learner)).lean());
  const mayReview = attempt.scores.post !== null || (reader === 'teacher' && settings.tests);
  return {
    step: stepOf(attempt.progress),
    grading: settings.grading,
    score,
    delivery: describeDelivery(entry, activity ? score : null),
    levels: levels.map(({ level, grade, done }, i) => ({
      title: game.rules.levelTitle(level),
      grade,
      latest: latest[i]!.grade,
      done,
    })),
    tests: mayReview ? await reviewOf(attempt) : null,
  };
}
