import { z } from 'zod';
import { deepLinkSchema, demoSchema, resendSchema, settingsSchema } from '../../../shared/api';
import { NOT_READY, type Operations } from '../operation';

export const activityOperations: Operations = {
  'GET /activity': {
    id: 'getActivity',
    summary: 'The launched activity’s title and settings',
    reply: 'ActivityReply',
    errors: ['404 NO_ACTIVITY'],
  },
  'PUT /activity/settings': {
    id: 'setSettings',
    summary: 'Change the activity’s settings',
    body: settingsSchema,
    reply: 'ActivityReply',
    errors: ['404 NO_ACTIVITY', '409 IN_A_STUDY'],
  },
  'POST /deep-link': {
    id: 'makeDeepLink',
    summary: 'Sign the message that adds a new activity to the LMS',
    body: deepLinkSchema,
    reply: 'DeepLinkReply',
    errors: ['409 NOT_PICKING'],
  },
  'POST /roster': {
    id: 'readRoster',
    summary: 'Fetch the class list from the LMS',
    reply: 'RosterReply',
    errors: ['404 NO_ACTIVITY'],
  },
  'POST /grades/resend': {
    id: 'resendGrades',
    summary: 'Send waiting grades, or one learner’s, to the LMS again',
    body: resendSchema,
    reply: z.strictObject({ queued: z.int() }),
    errors: ['404 NO_ACTIVITY'],
  },
  'POST /demo': {
    id: 'simulateClass',
    summary: 'Fill a sandbox course with a simulated class',
    body: demoSchema,
    reply: 'DemoProgress',
    media: ['application/x-ndjson'],
    errors: [...NOT_READY, '409 NOT_THE_SANDBOX'],
  },
};
