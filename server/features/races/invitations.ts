// A page that has the game in view listens for a room. Its listening also shows that its learner is present.
import { Watcher, findAll, type Audience } from '../../base/database';
import type { Feed } from '../../base/http';
import type { Session } from '../../base/sessions';
import { Rooms, type Room } from './model';
import { roomHolding, savePresent } from './presence';

const LOOK_EVERY_MS = 500;
/** A page is still present between two polls, or two streams. */
const GRACE_MS = 3000;
/** Well within `GONE_MS`. */
const SAVE_EVERY_MS = 5000;

interface Listener {
  activity: string;
  learner: string;
  room: string | null;
  /** The session is over. Its learner may have been erased, and must not be stored again. */
  hasEnded(): boolean;
  onChange(): void;
}

/** Who has lately listened to an activity, by learner, and when that was last stored. */
interface Attendance {
  seen: Map<string, { listener: Listener; atMs: number }>;
  savedAtMs: number;
}

/** Who is present, or null if what is stored still holds. */
function attendanceToSave(audience: Audience<Listener, Attendance>, nowMs: number): string[] | null {
  const attendance = (audience.kept ??= { seen: new Map(), savedAtMs: 0 });
  const { seen } = attendance;
  const before = seen.size;
  for (const listener of audience.listeners) seen.set(listener.learner, { listener, atMs: nowMs });
  const withNewcomers = seen.size;
  for (const [learner, { atMs }] of seen) if (nowMs - atMs > GRACE_MS) seen.delete(learner);
  const same = before === withNewcomers && before === seen.size;
  if (same && nowMs - attendance.savedAtMs < SAVE_EVERY_MS) return null;
  attendance.savedAtMs = nowMs;
  return [...seen].filter(([, { listener }]) => !listener.hasEnded()).map(([learner]) => learner);
}

const watcher = new Watcher<Listener, Attendance>('looking for rooms', LOOK_EVERY_MS, async (audiences) => {
  // Someone who joins during the read may know of something newer.
  const listening = [...audiences.values()].flatMap(({ listeners }) => [...listeners]);
  const rooms = await findAll<Pick<Room, '_id' | 'activity' | 'holds'>>(
    Rooms,
    { activity: { $in: [...audiences.keys()] }, holds: { $exists: true } },
    { projection: { activity: 1, holds: 1 } },
  );
  const held = new Map<string, string>();
  for (const { _id, activity, holds } of rooms)
    for (const learner of holds!) held.set(`${activity} ${learner}`, _id);
  for (const listener of listening) {
    const room = held.get(`${listener.activity} ${listener.learner}`) ?? null;
    if (room !== listener.room) Object.assign(listener, { room }).onChange();
  }
  await Promise.all(
    [...audiences].map(([activity, audience]) => {
      const learners = attendanceToSave(audience, Date.now());
      return learners && savePresent(activity, learners);
    }),
  );
});

/** The id of the room that waits for the learner, who is present for as long as this is followed. */
export async function invitationFeed(
  session: Session,
  hasEnded: () => boolean,
): Promise<Feed<string | null>> {
  const [activity, learner] = [session.activity!, session.learner];
  const room = (await roomHolding({ activity, learner }))?._id ?? null;
  const listener: Listener = { activity, learner, room, hasEnded, onChange() {} };
  return {
    now: () => listener.room,
    follow: (onChange) => watcher.add(activity, Object.assign(listener, { onChange })),
  };
}
