import { DAY_MS } from '../../../shared/durations';
import { Attempts } from '../../core/attempts';
import { Members, dateMembers, scopeFilter, type Scope } from '../../core/courses';
import { Participants, Slips } from '../studies';
import { activitiesIn, attemptFilter } from './holdings';

/** A term is no sign of its learner, as the server begins one for whoever has not come. */
async function workIn(scope: Scope): Promise<object> {
  return { ...attemptFilter(scope, await activitiesIn(scope.course)), kind: { $ne: 'term' } };
}

/** When each person last launched or worked in the course. Someone with no date is left out. */
export async function lastSeenIn(scope: Scope): Promise<Map<string, number>> {
  const [people, work] = [scopeFilter(scope), await workIn(scope)];
  const [members, attempts, participants, slips] = await Promise.all([
    Members.find(people).lean(),
    Attempts.find(work, { learner: 1, startedAt: 1, seenAt: 1, workedAt: 1 }).lean(),
    Participants.find(people).lean(),
    Slips.find(people, { learner: 1, issuedAt: 1 }).lean(),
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
  return lastSeen;
}

/** A member who was stored without a date, and has no work to give one, would otherwise be kept for ever. */
export async function dateIdleMembers(course: string): Promise<void> {
  if (!(await Members.exists({ course, seenOn: { $exists: false } }))) return;
  await dateMembers(course, await Attempts.distinct('learner', await workIn({ course, learners: null })));
}
