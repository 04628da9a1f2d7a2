import type { ErasedReply } from '../../../shared/api';
import { Activities } from '../../core/activities';
import { Attempts } from '../../core/attempts';
import { Members, scopeFilter, type Scope } from '../../core/courses';
import { Participants, Slips } from '../studies';

export const activitiesIn = (course: string): Promise<string[]> => Activities.distinct('_id', { course });

/** Previews have no activity. Naming the activities lets the query use their index. */
export function attemptFilter(scope: Scope, activities: string[]): object {
  return { ...scopeFilter(scope), activity: { $in: [...activities, null] } };
}

/** The values of a field in each collection, besides attempts, that holds a person. */
async function distinctHeld(field: 'learner' | 'course', filter: object): Promise<string[]> {
  const found = await Promise.all([
    Members.distinct(field, filter),
    Participants.distinct(field, filter),
    Slips.distinct(field, filter),
  ]);
  return found.flat();
}

export async function countHeld(scopes: Scope[]): Promise<ErasedReply> {
  const total = { people: 0, attempts: 0 };
  for (const scope of scopes) {
    const inScope = attemptFilter(scope, await activitiesIn(scope.course));
    const [listed, attempts] = await Promise.all([
      distinctHeld('learner', scopeFilter(scope)),
      Attempts.find(inScope, { learner: 1 }).lean(),
    ]);
    total.people += new Set([...listed, ...attempts.map(({ learner }) => learner)]).size;
    total.attempts += attempts.length;
  }
  return total;
}

/** The courses that hold anything of a learner, or of anyone. It reads whole collections. */
export async function coursesHolding(filter: { learner?: string } = {}): Promise<string[]> {
  const found = await Promise.all([
    distinctHeld('course', filter),
    Attempts.distinct('course', filter),
    filter.learner === undefined ? Activities.distinct('course') : [],
  ]);
  return [...new Set(found.flat())].sort();
}
