import { driverCollection, findAll, gathered, idOf, randomId } from '../../base/database';
import type { Session } from '../../base/sessions';
import { GONE_MS } from './limits';
import { Presences, Rooms, type Presence, type Room } from './model';
import { comeBack, type Heartbeats } from './referee';
import { changeRoom } from './store';
import { seatOf } from './view';

const PRESENCE_LIFE_MS = 3_600_000;

const presenceId = (activity: string, learner: string): string => idOf('presence', activity, learner);

const THIS_SERVER = randomId();

/** Every page in a room beats every few seconds, so many share one read and one write. */
const SPACING_MS = 40;

type Place = { activity: string; learner: string };
type HeldRoom = Pick<Room, '_id' | 'activity' | 'holds' | 'seats'>;

export const roomHolding = gathered(async (places: Place[]) => {
  const rooms = await findAll<HeldRoom>(
    Rooms,
    {
      activity: { $in: places.map(({ activity }) => activity) },
      holds: { $exists: true, $in: places.map(({ learner }) => learner) },
    },
    { projection: { activity: 1, holds: 1, 'seats.learner': 1, 'seats.absence': 1 } },
  );
  return places.map(({ activity, learner }) =>
    rooms.find((room) => room.activity === activity && room.holds!.includes(learner)),
  );
}, SPACING_MS);

const savePresence = gathered(async (presences: Omit<Presence, 'expiresAt'>[]) => {
  const expiresAt = new Date(Date.now() + PRESENCE_LIFE_MS);
  await driverCollection(Presences).bulkWrite(
    presences.map(({ _id, ...seen }) => ({
      updateOne: { filter: { _id }, update: { $set: { ...seen, expiresAt } }, upsert: true },
    })),
    // The next heartbeat makes up for one that a crash loses.
    { writeConcern: { w: 1, journal: false } },
  );
  return presences;
}, SPACING_MS);

/** One record for all who listen at this server, so a class costs one write. */
export async function savePresent(activity: string, learner: string[]): Promise<void> {
  await savePresence({ _id: presenceId(activity, THIS_SERVER), activity, learner, seenAt: Date.now() });
}

/** Notes that the learner is there, with the room `inView` or none, and gives the room that waits for them. */
export async function noteHeartbeat(session: Session, inView: string | null): Promise<string | null> {
  const [activity, learner, now] = [session.activity!, session.learner, Date.now()];
  const room = await roomHolding({ activity, learner });
  const inRoom = room !== undefined && room._id === inView;
  const _id = presenceId(activity, learner);
  await savePresence({ _id, activity, learner, seenAt: now, ...(inRoom && { inRoomAt: now }) });
  if (inRoom && room.seats.find((seat) => seat.learner === learner)?.absence === 'offline')
    await changeRoom(room._id, (draft) => comeBack(draft, seatOf(draft, session), now));
  return room?._id ?? null;
}

export async function heartbeatsOf({ activity, seats }: Room): Promise<Heartbeats> {
  const ids = seats.map((seat) => presenceId(activity, seat.learner));
  const found = await Presences.find({ _id: { $in: ids } }).lean();
  return new Map(found.map(({ learner, inRoomAt }) => [String(learner), inRoomAt ?? 0]));
}

/** The learners who have the activity's game in view. */
export function presentLearners(activity: string): Promise<string[]> {
  return Presences.distinct('learner', { activity, seenAt: { $gt: Date.now() - GONE_MS } });
}
