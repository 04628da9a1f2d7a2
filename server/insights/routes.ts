import type { Dashboard, LearnerReply } from '../../shared/api';
import { readyActivityOf } from '../activities/model';
import { Attempts } from '../attempts/model';
import { resultOf } from '../attempts/view';
import { Members, displayName, memberId } from '../courses/members';
import { ApiError } from '../http/errors';
import type { Route } from '../sessions/route';
import { dashboardOf } from './dashboard';

export const insightRoutes: Route[] = [
  {
    method: 'get',
    path: '/dashboard',
    roles: ['teacher'],
    handle: async ({ session }): Promise<Dashboard> => dashboardOf(await readyActivityOf(session)),
  },
  {
    method: 'get',
    path: '/dashboard/attempts/:id',
    roles: ['teacher'],
    async handle({ session, id }): Promise<LearnerReply> {
      const activity = await readyActivityOf(session);
      const attempt = await Attempts.findOne({ _id: id, activity: activity._id }).lean();
      if (!attempt) throw new ApiError(404, 'NO_ATTEMPT', 'This activity has no such attempt.');
      const member = await Members.findById(memberId(attempt.course, attempt.learner)).orFail().lean();
      return { name: displayName(member), result: await resultOf(attempt, activity, 'teacher') };
    },
  },
];
