import { NO_QUESTIONS, type QuestionSet } from '../../shared/questions';
import { Activities, type Activity } from '../activities/model';
import { insertOnce } from '../database/model';
import { relativesOf } from './copies';
import { QuestionSets, type StoredSet } from './model';

type Owner = Pick<Activity, '_id' | 'platform' | 'course'>;

const stored = ({ _id, platform, course }: Owner): Promise<StoredSet | null> =>
  QuestionSets.findOne({ _id, platform, course }).lean();

async function create(owner: Owner, { mode, questions }: QuestionSet, editedAt: Date): Promise<StoredSet> {
  const { _id, platform, course } = owner;
  await insertOnce(QuestionSets, { _id, platform, course, revision: 1, editedAt, mode, questions });
  return (await stored(owner))!;
}

/** A copied activity takes the questions of its source when they are first needed, and then goes its own way. */
async function findSet(activity: Activity): Promise<StoredSet | null> {
  const own = await stored(activity);
  if (own) return own;
  const sources = await QuestionSets.find({ _id: { $in: await relativesOf(activity) } })
    .sort({ editedAt: -1 })
    .lean();
  const source = sources.find(({ course }) => course === activity.course) ?? sources[0];
  return source ? create(activity, source, source.editedAt) : null;
}

/** Gives each copy that has no set yet the questions as they are now, so that no edit reaches another course. */
async function detachRelatives(activity: Activity, set: StoredSet): Promise<void> {
  const relatives = await relativesOf(activity);
  const settled = await QuestionSets.distinct('_id', { _id: { $in: relatives } });
  for (const relative of await Activities.find({ _id: { $in: relatives, $nin: settled } }).lean()) {
    await create(relative, set, set.editedAt);
  }
}

export async function readSet(activity: Activity): Promise<QuestionSet> {
  const { mode, questions } = (await findSet(activity)) ?? NO_QUESTIONS;
  return { mode, questions };
}

/** `change` may be called again, if someone else writes first. */
export async function changeSet(
  activity: Activity,
  change: (set: QuestionSet) => QuestionSet,
): Promise<QuestionSet> {
  const before = (await findSet(activity)) ?? (await create(activity, NO_QUESTIONS, new Date(0)));
  const { mode, questions } = change(before);
  await detachRelatives(activity, before);
  const { matchedCount } = await QuestionSets.updateOne(
    { _id: before._id, revision: before.revision },
    { mode, questions, revision: before.revision + 1, editedAt: new Date() },
  );
  return matchedCount > 0 ? { mode, questions } : changeSet(activity, change);
}
