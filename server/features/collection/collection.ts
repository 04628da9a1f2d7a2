import type { CollectionEdit, CollectionView } from '../../../shared/api';
import { settingsFor } from '../../../shared/attempt';
import { SETS, awardsEarned, thingsEarned, type SetName } from '../../../shared/collection';
import { ApiError } from '../../base/http';
import type { Session } from '../../base/sessions';
import { readyActivityOf } from '../../core/activities';
import { Attempts, attemptId, type Attempt } from '../../core/attempts';
import { Members, memberId, saveKeepsakes } from '../../core/courses';
import { projector } from '../../core/projector';
import { isPractice } from '../../core/terms';
import { termPlacementOf } from '../studies';
import { collectedMsOf } from './time';

/** With all the work that this server has taken from the learner. Throws if the collection is off for them. */
async function practisedMsOf(session: Session): Promise<number> {
  const activity = await readyActivityOf(session);
  const { course, settings } = activity;
  await projector.finishLearner({ course, learner: session.learner });
  const attempt = await Attempts.findById(attemptId(activity, session.learner)).lean();
  // A study's conditions may differ in just this setting, so it takes the learner's attempt to tell.
  const own = isPractice(activity) ? await termPlacementOf(session, activity, { assigns: false }) : null;
  if (!attempt || !(own?.settings ?? settingsFor(attempt.progress, settings)).collection)
    throw new ApiError(
      404,
      'NO_COLLECTION',
      'The collection is off in this activity, or you have not begun it.',
    );
  return collectedMsOf(attempt, own !== null && !own.remembers);
}

const hasEarned = (practisedMs: number, id: string): boolean =>
  thingsEarned(practisedMs).some((thing) => thing.id === id);

export async function collectionOf(session: Session): Promise<CollectionView> {
  const [practisedMs, member] = await Promise.all([
    practisedMsOf(session),
    Members.findById(memberId(session.course, session.learner), { wears: 1, told: 1 }).lean(),
  ]);
  // In a study that starts from nothing, the learner may have less than they have in the course.
  const worn = Object.entries(member?.wears ?? {}).filter(([, id]) => id && hasEarned(practisedMs, id));
  const told = Math.min(member?.told ?? 0, awardsEarned(practisedMs));
  return { practisedMs, wears: Object.fromEntries(worn), told };
}

export async function editCollection(session: Session, { wears, told }: CollectionEdit): Promise<void> {
  const practisedMs = await practisedMsOf(session);
  const unearned = SETS.map((set) => wears[set]).find((id) => id && !hasEarned(practisedMs, id));
  if (unearned) throw new ApiError(409, 'NOT_EARNED', `"${unearned}" is not in your collection yet.`);
  await saveKeepsakes(session.course, session.learner, wears, Math.min(told, awardsEarned(practisedMs)));
}

export type Dressed = Attempt & { keepsake?: string };

/** Each attempt with what its learner has chosen from `set`, if they have the collection on. All are of one course. */
export async function withKeepsakes(attempts: Attempt[], set: SetName | undefined): Promise<Dressed[]> {
  const on = attempts.filter(({ progress }) => progress.settings.collection);
  if (!set || on.length === 0) return attempts;
  const ids = on.map(({ course, learner }) => memberId(course, learner));
  const members = await Members.find({ _id: { $in: ids } }, { learner: 1, wears: 1 }).lean();
  return attempts.map((attempt) => {
    const keepsake = members.find(({ learner }) => learner === attempt.learner)?.wears?.[set];
    return keepsake ? { ...attempt, keepsake } : attempt;
  });
}
