import { Watcher, findAll } from '../../base/database';
import { Rooms, WITHOUT_LOG, type Room } from './model';

const LOOK_EVERY_MS = 40;

interface Listener {
  room: Room;
  onChange(): void;
}

/** One query, answered from an index, finds which of the watched rooms have changed. */
const watcher = new Watcher<Listener>('looking at the live races', LOOK_EVERY_MS, async (audiences) => {
  const versions = await findAll<Room>(
    Rooms,
    { _id: { $in: [...audiences.keys()] } },
    { projection: { version: 1 }, hint: { _id: 1, version: 1 } },
  );
  const changed = versions.filter((room) => behind(room).length > 0).map(({ _id }) => _id);
  if (changed.length === 0) return;
  (await findAll<Room>(Rooms, { _id: { $in: changed } }, WITHOUT_LOG)).forEach(announce);
});

function behind({ _id, version }: Room): Listener[] {
  return [...(watcher.audiences.get(_id)?.listeners ?? [])].filter(({ room }) => room.version < version);
}

/** Tells this process's listeners at once. Those of other processes find out by looking. */
export function announce(room: Room): void {
  for (const listener of behind(room)) {
    listener.room = room;
    listener.onChange();
  }
}

/** Keeps the listener's room up to date, whichever process writes it, until told to stop. */
export const watchRoom = (listener: Listener): (() => void) => watcher.add(listener.room._id, listener);
