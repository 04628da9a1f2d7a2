import { activityFor, excuseWeek, openVisit } from '../../core/lessons';
import { practiceOf } from '../../core/terms';
import { noteIfAfterPost, openOwnTerm, termPlacementOf } from '../../features/studies';
import { termLearnerOf } from '../../features/terms';
import type { Handlers } from '../guard';
import { inWorker, inWorkerIfLarge } from '../tasks';
import { viewFor } from './attempts';

export const termHandlers = {
  'POST /term': async ({ session }) => openOwnTerm(session, await practiceOf(session)),
  async 'POST /term/visits'({ session, body }) {
    const activity = await practiceOf(session);
    const own = await termPlacementOf(session, activity, { assigns: true });
    const visit = await noteIfAfterPost(await openVisit(session, activity, body.game, Date.now(), own));
    return viewFor(visit, activityFor(visit, activity), session.locale);
  },
  'GET /term/dashboard': async (call) =>
    inWorkerIfLarge(call, 'termDashboardOf', await practiceOf(call.session), call.query, Date.now()),
  async 'GET /term/csv'(call) {
    const csv = await inWorker(call, 'termCsvOf', await practiceOf(call.session), Date.now());
    call.response.attachment('practice.csv').send(csv);
  },
  'GET /term/learners/:id': async ({ session, id, query }) =>
    termLearnerOf(await practiceOf(session), id, query.hideNames, Date.now()),
  async 'PUT /term/learners/:id/excused'({ session, id, body }) {
    await excuseWeek(await practiceOf(session), id, body.week, body.excused);
  },
} satisfies Handlers;
