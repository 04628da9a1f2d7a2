import { deepLinkSchema, settingsSchema, type ActivityReply, type DeepLinkReply } from '../../shared/api';
import { ApiError } from '../http/errors';
import { answerDeepLink } from '../lti/deep-link';
import { EDITORS, EVERYONE, type Route } from '../sessions/route';
import { formatLinkParameters } from './link-parameters';
import { activityOf } from './model';
import { saveSettings } from './resolve';

export const activityRoutes: Route[] = [
  {
    method: 'get',
    path: '/activity',
    roles: EVERYONE,
    async handle({ session }): Promise<ActivityReply> {
      const { title, settings } = await activityOf(session);
      return { title, settings };
    },
  },
  {
    method: 'put',
    path: '/activity/settings',
    roles: EDITORS,
    async handle({ session, body }): Promise<ActivityReply> {
      const { _id, title } = await activityOf(session);
      const settings = settingsSchema.parse(body);
      await saveSettings(_id, settings);
      return { title, settings };
    },
  },
  {
    method: 'post',
    path: '/deep-link',
    roles: EDITORS,
    async handle({ tool, session, body }): Promise<DeepLinkReply> {
      if (!session.pick)
        throw new ApiError(409, 'NOT_PICKING', 'This launch did not ask for a new activity.');
      const { title, settings } = deepLinkSchema.parse(body);
      const link = {
        title,
        custom: formatLinkParameters(settings),
        graded: settings.grading.basis !== 'none',
      };
      return answerDeepLink(tool, session.platform, session.pick, link);
    },
  },
];
