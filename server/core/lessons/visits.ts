// A learner's work in Practice: an attempt for each day's play in each game, and one for each check-up.
import type { BuiltInName } from '../../../shared/games';
import { CHECK_UP, dayAt, formatVisitId, visitSettings } from '../../../shared/term';
import { ApiError } from '../../base/http';
import type { Session } from '../../base/sessions';
import type { ReadyActivity } from '../activities';
import { Attempts, byForm, isVisit, withStoredLog, type Attempt, type TimedAttempt } from '../attempts';
import { projector } from '../projector';
import { termOf, termUnder, totalsOf, type PracticeActivity, type TermAttempt } from '../terms';
import { dealCheckUp, waitingCheckUp } from './check-ups';
import type { Placement } from './forms';
import { followCourse } from './from-course';
import { createAttempt, withValues } from './open';
import { bringRecord } from './record';
import { hasPreTest, inStudy, studyTestOn, type TermPlacement } from './term-place';

/** The activity as an attempt in it sees it. To a visit it is a lesson in that game, and never an edit of another kind. */
export function activityFor(attempt: Attempt, activity: ReadyActivity): ReadyActivity {
  if (!isVisit(attempt) && !activity.settings.practice) return activity;
  const settings = attempt.kind === 'visit' && visitSettings(activity.settings, attempt.game as BuiltInName);
  const { progress } = attempt;
  return {
    ...activity,
    ...(settings ? { settings } : { settings: progress.settings, revision: progress.revision }),
  };
}

/** With all the work that this server has taken from the learner. */
export async function ownTerm({ learner }: Session, activity: PracticeActivity): Promise<TermAttempt> {
  await projector.finishLearner({ course: activity.course, learner });
  return termUnder(await termOf(activity, learner), activity.settings.practice);
}

interface Wanted {
  _id: string;
  kind: Attempt['kind'];
  place(): Promise<Placement> | Placement;
}

function wantedVisit(
  term: TermAttempt,
  activity: PracticeActivity,
  game: BuiltInName,
  today: number,
  own: TermPlacement | null,
): Wanted {
  const settings = visitSettings((own ?? activity).settings, game);
  if (!settings) throw new ApiError(409, 'NOT_IN_PLAN', 'This game is not part of the practice.');
  if (own && !hasPreTest(totalsOf(term.term, activity.settings.practice).checkUps))
    throw new ApiError(409, 'CHECK_UP_FIRST', 'The game opens after the first check-up.');
  const placement: Placement = { settings, assigned: null, forms: byForm(() => []) };
  const place = (): Placement => (own ? inStudy(placement, own) : placement);
  return { _id: formatVisitId(term._id, today, game), kind: 'visit', place };
}

function wantedCheckUp(
  term: TermAttempt,
  activity: PracticeActivity,
  session: Session,
  today: number,
  own: TermPlacement | null,
): Wanted {
  const plan = activity.settings.practice;
  const { checkUps } = totalsOf(term.term, plan);
  const waiting = waitingCheckUp(plan, checkUps, today, own);
  if (!waiting) throw new ApiError(409, 'NO_CHECK_UP', 'No check-up is waiting.');
  const _id = waiting.attempt ?? formatVisitId(term._id, today, CHECK_UP);
  async function place(): Promise<Placement> {
    const dealt = await dealCheckUp(session, activity, _id, checkUps, own);
    return own ? inStudy(dealt, own, studyTestOn(plan, checkUps, today)) : dealt;
  }
  return { _id, kind: 'check-up', place };
}

/** Today's attempt at `game`, or the check-up that is waiting. Only a simulated learner's `nowMs` is in the past. */
export async function openVisit(
  session: Session,
  activity: PracticeActivity,
  game: BuiltInName | typeof CHECK_UP,
  nowMs = Date.now(),
  own: TermPlacement | null = null,
): Promise<TimedAttempt> {
  const [term, today] = [await ownTerm(session, activity), dayAt(nowMs, activity.settings.practice.timeZone)];
  const { _id, kind, place } =
    game === CHECK_UP
      ? wantedCheckUp(term, activity, session, today, own)
      : wantedVisit(term, activity, game, today, own);
  const beginning = { _id, kind, activity: activity._id, dueAt: null, startedAt: new Date(nowMs) };
  const attempt =
    (await Attempts.findById(_id).lean()) ??
    (await createAttempt(session, withValues(await place(), activity), activity.revision, beginning));
  return bringRecord(await withStoredLog(await followCourse(attempt, activityFor(attempt, activity))), nowMs);
}
