import type { RetentionPeriods } from '../../../shared/api';
import { DAY_MS } from '../../../shared/durations';
import { log } from '../../base/log';
import type { Scope } from '../../core/courses';
import { eraseExpired } from './erase';
import { coursesHolding } from './holdings';
import { dateIdleMembers, lastSeenIn } from './last-seen';
import { EVERY_COURSE, Periods } from './model';

export async function retentionOf(course: string): Promise<RetentionPeriods> {
  const periods = await Periods.find({ _id: { $in: [course, EVERY_COURSE] } }).lean();
  const daysOf = (id: string): number | null => periods.find(({ _id }) => _id === id)?.days ?? null;
  return { courseDays: daysOf(course), siteDays: daysOf(EVERY_COURSE) };
}

/** For a course or `EVERY_COURSE`. A running server applies it at once, and then daily. */
export async function setRetention(_id: string, days: number | null): Promise<void> {
  if (days === null) await Periods.deleteOne({ _id });
  else await Periods.updateOne({ _id }, { days, dueAt: new Date() }, { upsert: true });
}

const daysAgo = (days: number): Date => new Date(Date.now() - days * DAY_MS);

async function awayFrom(course: string, since: Date): Promise<Scope & { learners: string[] }> {
  const lastSeen = [...(await lastSeenIn({ course, learners: null }))];
  return { course, learners: lastSeen.flatMap(([learner, time]) => (time < +since ? learner : [])) };
}

const coursesUnder = async (id: string): Promise<string[]> => (id === EVERY_COURSE ? coursesHolding() : [id]);

/** What a period for a course or `EVERY_COURSE` would erase now. */
export async function expiredUnder(id: string, days: number): Promise<Scope[]> {
  const scopes: Scope[] = [];
  for (const course of await coursesUnder(id)) scopes.push(await awayFrom(course, daysAgo(days)));
  return scopes;
}

/** Applies one period that is due. If it is cut short by `stopping`, it is due again at once. */
export async function applyDuePeriod(stopping: AbortSignal): Promise<void> {
  const tomorrow = { dueAt: new Date(Date.now() + DAY_MS) };
  const period = await Periods.findOneAndUpdate({ dueAt: { $lte: new Date() } }, tomorrow).lean();
  if (!period) return;
  const { _id, days } = period;
  for (const course of await coursesUnder(_id)) {
    if (stopping.aborted) return void (await Periods.updateOne({ _id }, { dueAt: new Date() }));
    // A period that was set by mistake stops erasing as soon as it is changed.
    if (!(await Periods.exists({ _id, days }))) return;
    const since = daysAgo(days);
    const expired = await awayFrom(course, since);
    if (expired.learners.length > 0) {
      await eraseExpired(expired, since);
      log.info({ people: expired.learners.length, days }, 'retention erased data');
    }
    await dateIdleMembers(course);
  }
}
