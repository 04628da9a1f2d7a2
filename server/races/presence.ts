import { idOf } from '../database/ids';
import type { Session } from '../sessions/token';
import { GONE_MS } from './limits';
import { Presences, Rooms, direct, type Room } from './model';
import { comeBack, type Heartbeats } from './referee';
import { changeRoom } from './store';
import { seatOf } from './view';

const PRESENCE_LIFE_MS = 3_600_000;

const presenceId = (activity: string, learner: string): string => idOf('presence', activity, learner);

/** Notes that the learner is there, with the room `inView` or none, and gives the room that waits for them. */
export async function beat(session: Session, inView: string | null): Promise<string | null> {
  const [activity, learner, now] = [session.activity!, session.learner, Date.now()];
  const room = await direct(Rooms).findOne<Pick<Room, '_id' | 'seats'>>(
    { activity, holds: learner },
    { projection: { seats: { $elemMatch: { learner } } } },
  );
  const inRoom = room !== null && room._id === inView;
  const expiresAt = new Date(now + PRESENCE_LIFE_MS);
  await direct(Presences).updateOne(
    { _id: presenceId(activity, learner) },
    { $set: { activity, learner, seenAt: now, ...(inRoom && { inRoomAt: now }), expiresAt } },
    // The next heartbeat makes up for one that a crash loses.
    { upsert: true, writeConcern: { w: 1, journal: false } },
  );
  if (inRoom && room.seats[0]!.absence === 'offline')
    await changeRoom(room._id, (draft) => comeBack(draft, seatOf(draft, session), now));
  return room?._id ?? null;
}

export async function heartbeatsOf({ activity, seats }: Room): Promise<Heartbeats> {
  const ids = seats.map((seat) => presenceId(activity, seat.learner));
  const found = await Presences.find({ _id: { $in: ids } }).lean();
  return new Map(found.map(({ learner, inRoomAt }) => [learner, inRoomAt ?? 0]));
}

/** The learners who have the activity's game in view. */
export function presentLearners(activity: string): Promise<string[]> {
  return Presences.distinct('learner', { activity, seenAt: { $gt: Date.now() - GONE_MS } });
}
