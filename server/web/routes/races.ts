import { KEEP_ALIVE_MS } from '../../../shared/api';
import { isRefusal, refuse, type Refusal } from '../../../shared/rules';
import { pollNews, streamNews } from '../../base/http';
import {
  noteHeartbeat,
  changeRoom,
  classRaces,
  comeBack,
  endRaces,
  groupClass,
  joinRoom,
  leaveSeat,
  liveRulesOf,
  openOwnRoom,
  playOwnMove,
  recordRuns,
  roomFeed,
  roomViewOf,
  seatOf,
  startAsHost,
  venueOf,
  type Room,
  type RoomDraft,
} from '../../features/races';
import { endOfSession, type CallWithId, type Handlers } from '../guard';

const NOT_STARTED = refuse('not-started', 'The race has not started yet.');

/** Changes the room in the name of the caller's seat. */
async function act(
  { session, id }: CallWithId,
  change: (room: RoomDraft, seat: number, now: number) => RoomDraft,
): Promise<Room> {
  return recordRuns(await changeRoom(id, (room, now) => change(room, seatOf(room, session), now)));
}

export const raceHandlers = {
  'POST /races': async ({ session }) => roomViewOf(await openOwnRoom(session), session),
  'POST /races/join': async ({ session, body }) => roomViewOf(await joinRoom(session, body.code), session),
  'POST /races/presence': async ({ session, body }) => ({ room: await noteHeartbeat(session, body.room) }),
  'GET /races/:id': async ({ session, id, query, response }) =>
    pollNews(response, await roomFeed(session, id), query.after),
  'GET /races/:id/events': async ({ session, id, response }) =>
    streamNews(response, await roomFeed(session, id), KEEP_ALIVE_MS, endOfSession(response)),
  'POST /races/:id/start': async (call) => roomViewOf(await act(call, startAsHost), call.session),
  async 'POST /races/:id/moves'(call) {
    let refusal: Refusal | null = null;
    const room = await act(call, (draft, seat, now) => {
      const move = liveRulesOf(draft).moveSchema.parse(call.request.body);
      const played = draft.race ? playOwnMove(draft, seat, move, now) : NOT_STARTED;
      refusal = isRefusal(played) ? played : null;
      return isRefusal(played) ? draft : played;
    });
    return { room: roomViewOf(room, call.session), refusal };
  },
  'POST /races/:id/back': async (call) => roomViewOf(await act(call, comeBack), call.session),
  'POST /races/:id/leave': async (call) => void (await act(call, leaveSeat)),
  'GET /class-races': async ({ session }) => classRaces(await venueOf(session)),
  async 'POST /class-races'({ session, body }) {
    const venue = await venueOf(session);
    await groupClass(venue, body.size);
    return classRaces(venue);
  },
  async 'DELETE /class-races'({ session }) {
    const venue = await venueOf(session);
    await endRaces(venue);
    return classRaces(venue);
  },
} satisfies Handlers;
