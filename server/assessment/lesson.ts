import type { LessonReply, Signals } from '../../shared/api';
import { FlowError, classPlayMs, type Progress } from '../../shared/attempt';
import { Activities, type Activity, type ReadyActivity } from '../activities/model';
import type { Attempt } from '../attempts/model';
import { ApiError } from '../http/errors';

/** A pause that is forgotten must not lock out whoever plays at home that evening. */
const LONGEST_PAUSE_MS = 30 * 60_000;

type Controls = Pick<Activity, 'pausedUntil' | 'postCall'>;

const isPaused = ({ pausedUntil }: Controls): boolean =>
  pausedUntil !== undefined && pausedUntil > new Date();
const standingCall = ({ postCall }: Controls): Date | null =>
  postCall && !postCall.withdrawn ? postCall.at : null;

/** A study's participants take its tests even where the teacher's own are off. */
const hasTests = ({ settings, study }: ReadyActivity): boolean => settings.tests || study !== undefined;

/** A preview has no activity and no teacher to wait for, so its post-test is always open. */
export function signalsOf(
  { startedAt, progress: { notices } }: { startedAt: Date; progress: Pick<Progress, 'notices'> },
  activity: Controls | null,
): Signals {
  if (!activity) return { paused: false, postCall: 'open', notices };
  const calledAt = standingCall(activity);
  const postCall = !calledAt ? 'none' : startedAt <= calledAt ? 'now' : 'open';
  return { paused: isPaused(activity), postCall, notices };
}

export function lessonOf(activity: ReadyActivity): LessonReply {
  return {
    tests: hasTests(activity),
    postOpens: activity.settings.lesson.postOpens,
    pausedUntil: isPaused(activity) ? activity.pausedUntil!.toISOString() : null,
    postCalled: standingCall(activity) !== null,
  };
}

/** Only pages obey a pause. The server goes on taking moves, so none made offline or just before is lost. */
export async function setPause({ _id }: ReadyActivity, paused: boolean): Promise<void> {
  await Activities.updateOne({ _id }, { pausedUntil: new Date(paused ? Date.now() + LONGEST_PAUSE_MS : 0) });
}

/** Each page leaves the game by an event of its own, after the moves that it still has to send. */
export async function setPostCall(activity: ReadyActivity, called: boolean): Promise<void> {
  const { _id, postCall } = activity;
  if (!called) {
    if (postCall) await Activities.updateOne({ _id }, { postCall: { ...postCall, withdrawn: true } });
    return;
  }
  if (!hasTests(activity)) throw new ApiError(409, 'NO_TESTS', 'This activity has no post-test.');
  await Activities.updateOne(
    { _id },
    { postCall: { at: new Date(), withdrawn: false }, pausedUntil: new Date(0) },
  );
}

/**
 * Refuses to end play before the post-test can have opened. It asks no more than an honest page that was
 * offline can have known, so a withdrawn call still counts and a learner's extra minutes do not.
 */
export async function requireOpenPostTest({ activity, startedAt, progress }: Attempt): Promise<void> {
  const { tests, lesson } = progress.settings;
  if (activity === null || !tests || progress.exceptions.excused !== null) return;
  if (lesson.postOpens === 'levels' || progress.answers.post.length > 0) return;
  if (lesson.postOpens === 'minutes' && Date.now() - startedAt.getTime() >= classPlayMs(progress)) return;
  if (await Activities.exists({ _id: activity, postCall: { $exists: true } })) return;
  throw new FlowError('POST_TEST_CLOSED', 'The post-test is not open yet.');
}
