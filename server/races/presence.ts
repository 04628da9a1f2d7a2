import { idOf } from '../database/ids';
import type { Session } from '../sessions/token';
import { GONE_MS } from './limits';
import { Presences, Rooms, type Room } from './model';
import { comeBack, type Heartbeats } from './referee';
import { changeRoom } from './store';
import { seatOf } from './view';

const PRESENCE_LIFE_MS = 3_600_000;

const presenceId = (activity: string, learner: string): string => idOf('presence', activity, learner);

/** The room that keeps a seat for the learner. */
export function heldRoom({ activity, learner }: Session): Promise<Room | null> {
  return Rooms.findOne({ activity, holds: learner }).lean();
}

/** Notes that the learner is there, with the room `inView` or none, and gives the room that waits for them. */
export async function beat(session: Session, inView: string | null): Promise<Room | null> {
  const { activity, learner } = session;
  const room = await heldRoom(session);
  const inRoom = room !== null && room._id === inView;
  const now = Date.now();
  await Presences.updateOne(
    { _id: presenceId(activity!, learner) },
    {
      activity,
      learner,
      seenAt: now,
      ...(inRoom && { inRoomAt: now }),
      expiresAt: new Date(now + PRESENCE_LIFE_MS),
    },
    // The next heartbeat makes up for one that a crash loses.
    { upsert: true, writeConcern: { w: 1, journal: false } },
  );
  if (!inRoom || room.seats[seatOf(room, session)]!.absence !== 'offline') return room;
  return changeRoom(room._id, (draft) => comeBack(draft, seatOf(draft, session), now));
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
