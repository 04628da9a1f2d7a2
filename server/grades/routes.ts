import { resendSchema } from '../../shared/api';
import { activityOf } from '../activities/model';
import type { Route } from '../sessions/route';
import { Grades, UNDELIVERED, sendNow } from './model';

export const gradeRoutes: Route[] = [
  {
    method: 'post',
    path: '/grades/resend',
    roles: ['teacher'],
    async handle({ session, body }): Promise<{ queued: number }> {
      const { attempt } = resendSchema.parse(body);
      const activity = await activityOf(session);
      const { matchedCount } = await Grades.updateMany(
        {
          activity: activity._id,
          ...(attempt ? { attempt, state: { $ne: 'idle' } } : { state: { $in: UNDELIVERED } }),
        },
        sendNow(),
      );
      return { queued: matchedCount };
    },
  },
];
