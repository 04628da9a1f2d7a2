import type { RetentionPeriods } from '../../../shared/api';
import { DAY_MS } from '../../../shared/durations';
import { log } from '../../base/log';
import { Attempts } from '../../core/attempts';
import { Members, dateMembers, type Scope } from '../../core/courses';
import { Participants, Slips } from '../studies';
import { eraseExpired } from './erase';
import { activitiesIn, attemptFilter, coursesHolding } from './holdings';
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

/** A term is no sign of its learner, as the server begins one for whoever has not come. */
async function workIn(course: string): Promise<object> {
  return { ...attemptFilter({ course, learners: null }, await activitiesIn(course)), kind: { $ne: 'term' } };
}

/** Those who have neither launched nor worked in the course for so many days. Someone with no date is kept. */
async function expiredIn(course: string, days: number): Promise<Scope & { learners: string[] }> {
  const inCourse = await workIn(course);
  const [members, attempts, participants, slips] = await Promise.all([
    Members.find({ course }).lean(),
    Attempts.find(inCourse, { learner: 1, startedAt: 1, seenAt: 1, workedAt: 1 }).lean(),
    Participants.find({ course }).lean(),
    Slips.find({ course }, { learner: 1, issuedAt: 1 }).lean(),
  ]);
  const lastSeen = new Map<string, number>();
  function note(learner: string, ...times: (Date | number | null | undefined)[]): void {
    for (const time of times) if (time) lastSeen.set(learner, Math.max(+time, lastSeen.get(learner) ?? 0));
  }
  for (const { learner, seenOn } of members) note(learner, seenOn && +seenOn + DAY_MS);
  for (const { learner, startedAt, seenAt, workedAt } of attempts) note(learner, startedAt, seenAt, workedAt);
  for (const { learner, answeredAt, guardianAt, slipYes } of participants)
    note(learner, answeredAt, guardianAt, slipYes?.at);
  // A slip is no sign of its child, so it dates only someone of whom a restore has left nothing else.
  const known = new Set([...members.map(({ learner }) => learner), ...lastSeen.keys()]);
  for (const { learner, issuedAt } of slips) if (!known.has(learner)) note(learner, issuedAt);
  const cutoff = Date.now() - days * DAY_MS;
  return { course, learners: [...lastSeen].flatMap(([learner, time]) => (time < cutoff ? learner : [])) };
}

const coursesUnder = async (id: string): Promise<string[]> => (id === EVERY_COURSE ? coursesHolding() : [id]);

/** What a period for a course or `EVERY_COURSE` would erase now. */
export async function expiredUnder(id: string, days: number): Promise<Scope[]> {
  const scopes: Scope[] = [];
  for (const course of await coursesUnder(id)) scopes.push(await expiredIn(course, days));
  return scopes;
}

/** A member who was stored without a date, and has no work to give one, would otherwise be kept for ever. */
async function dateIdleMembers(course: string): Promise<void> {
  if (!(await Members.exists({ course, seenOn: { $exists: false } }))) return;
  await dateMembers(course, await Attempts.distinct('learner', await workIn(course)));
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
    const expired = await expiredIn(course, days);
    if (expired.learners.length > 0) {
      await eraseExpired(expired);
      log.info({ people: expired.learners.length, days }, 'retention erased data');
    }
    await dateIdleMembers(course);
  }
}
