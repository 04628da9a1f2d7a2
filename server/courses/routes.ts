import type { RosterReply } from '../../shared/api';
import { activityOf } from '../activities/model';
import { LmsError } from '../lti/lms-request';
import { platformById } from '../lti/platforms';
import { fetchRoster } from '../lti/roster';
import { withoutErased } from '../privacy/marks';
import { HEAVY } from '../sessions/rate';
import type { Route } from '../sessions/route';
import { Members, saveMembers } from './members';

const ONLY_STARTED = 'so those who have not started may be missing.';

export const courseRoutes: Route[] = [
  {
    method: 'post',
    path: '/roster',
    roles: ['teacher'],
    cost: HEAVY,
    async handle({ tool, session }): Promise<RosterReply> {
      const { platform, course, rosterUrl } = await activityOf(session);
      if (!rosterUrl) return { problem: `The LMS does not share its class list, ${ONLY_STARTED}` };
      try {
        const people = await withoutErased(
          platform,
          course,
          await fetchRoster(tool, await platformById(platform), rosterUrl),
        );
        const staff = await Members.distinct('sub', { course, staff: true });
        const ids = await saveMembers(
          platform,
          course,
          people.filter(({ sub }) => !staff.includes(sub)),
        );
        await Members.updateMany({ course, enrolled: true, _id: { $nin: ids } }, { enrolled: false });
        return { problem: null };
      } catch (error) {
        if (!(error instanceof LmsError)) throw error;
        return { problem: `The class list could not be read (${error.message}), ${ONLY_STARTED}` };
      }
    },
  },
];
