import {
  markSchema,
  markingQuerySchema,
  pauseSchema,
  postCallSchema,
  reopenSchema,
  type ExceptionsReply,
  type LessonReply,
  type MarkingQueue,
  type Signals,
  type SlotStatistics,
} from '../../shared/api';
import { Activities, readyActivityOf, type ReadyActivity } from '../activities/model';
import { Attempts, type Attempt } from '../attempts/model';
import { ApiError } from '../http/errors';
import { PLAYERS, type Route } from '../sessions/route';
import { attemptIn, changeExceptions, exceptionsOf, reopenTest } from './exceptions';
import { lessonOf, setPause, setPostCall, signalsOf } from './lesson';
import { markExplanation, markingQueueOf } from './marking-queue';
import { slotStatisticsOf } from './slot-statistics';

/** A teacher's change to the lesson, answered with how the lesson then stands. */
function lessonRoute(path: string, change: (activity: ReadyActivity, body: unknown) => Promise<void>): Route {
  return {
    method: 'put',
    path,
    roles: ['teacher'],
    async handle({ session, body }): Promise<LessonReply> {
      await change(await readyActivityOf(session), body);
      return lessonOf(await readyActivityOf(session));
    },
  };
}

/** A teacher's look at one learner's exceptions, after `change`. */
function exceptionsRoute(
  method: Route['method'],
  path: string,
  change: (attempt: Attempt, body: unknown) => Attempt | Promise<Attempt>,
): Route {
  return {
    method,
    path,
    roles: ['teacher'],
    async handle({ session, id, body }): Promise<ExceptionsReply> {
      const activity = await readyActivityOf(session);
      return exceptionsOf(await change(await attemptIn(activity, id), body), activity);
    },
  };
}

export const assessmentRoutes: Route[] = [
  {
    method: 'get',
    path: '/attempts/:id/signals',
    roles: PLAYERS,
    // Every open page asks this every few seconds, so it reads only the fields that it needs.
    async handle({ session: { activity, learner }, id: _id }): Promise<Signals> {
      const [attempt, controls] = await Promise.all([
        Attempts.findOne({ _id, activity, learner }, { startedAt: 1, 'progress.notices': 1 }).lean(),
        Activities.findById(activity, { pausedUntil: 1, postCall: 1 }).lean(),
      ]);
      if (!attempt) throw new ApiError(404, 'NO_ATTEMPT', 'You have no such attempt.');
      return signalsOf(attempt, controls);
    },
  },
  {
    method: 'get',
    path: '/lesson',
    roles: ['teacher'],
    handle: async ({ session }): Promise<LessonReply> => lessonOf(await readyActivityOf(session)),
  },
  lessonRoute('/lesson/pause', (activity, body) => setPause(activity, pauseSchema.parse(body).paused)),
  lessonRoute('/lesson/post-test', (activity, body) =>
    setPostCall(activity, postCallSchema.parse(body).called),
  ),
  exceptionsRoute('get', '/exceptions/:id', (attempt) => attempt),
  exceptionsRoute('put', '/exceptions/:id', changeExceptions),
  exceptionsRoute('post', '/exceptions/:id/reopen', (attempt, body) =>
    reopenTest(attempt, reopenSchema.parse(body).form),
  ),
  {
    method: 'get',
    path: '/slots',
    roles: ['teacher'],
    handle: async ({ session }): Promise<SlotStatistics> => slotStatisticsOf(await readyActivityOf(session)),
  },
  {
    method: 'get',
    path: '/marking',
    roles: ['teacher'],
    handle: async ({ session, request }): Promise<MarkingQueue> =>
      markingQueueOf(await readyActivityOf(session), markingQuerySchema.parse(request.query)),
  },
  {
    method: 'put',
    path: '/marking/:id',
    roles: ['teacher'],
    async handle({ session, id, body }): Promise<object> {
      await markExplanation(await readyActivityOf(session), id, markSchema.parse(body).met);
      return {};
    },
  },
];
