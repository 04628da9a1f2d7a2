// Which room this page belongs in. One heartbeat serves every component that asks.
import { HEARTBEAT_MS, type PresenceReply } from '../../../../shared/api';
import { request } from '../../../shell/api';

const listeners = new Set<() => void>();
let room: string | null = null;
let inView: string | null = null;
/** A reply that was on its way when the learner left must not call them back. */
let declined: string | null = null;
let stopBeating = (): void => {};

export const invitedRoom = (): string | null => room;

function setRoom(id: string | null): void {
  if (id === room) return;
  room = id;
  for (const listener of listeners) listener();
}

/** A hidden page is silent, so that nobody waits for a learner who is in another tab. */
async function beat(): Promise<void> {
  if (document.hidden) return;
  // The next heartbeat makes up for one that fails.
  const reply = await request<PresenceReply>('POST', '/races/presence', { room: inView }).catch(() => null);
  // A room in view stays when its race ends, to show the result.
  if (reply && (reply.room === null ? inView === null : reply.room !== declined)) setRoom(reply.room);
}

function startBeating(): void {
  const ending = new AbortController();
  const timer = setInterval(beat, HEARTBEAT_MS);
  document.addEventListener('visibilitychange', beat, ending);
  addEventListener('online', beat, ending);
  stopBeating = () => {
    ending.abort();
    clearInterval(timer);
    room = null;
  };
  void beat();
}

/** The server hears that the learner is present for as long as anyone listens. */
export function listenForRoom(listener: () => void): () => void {
  if (listeners.size === 0) startBeating();
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) stopBeating();
  };
}

/** Tells the server that the room is on the screen, until the function that it gives is called. */
export function showRoom(id: string): () => void {
  inView = id;
  void beat();
  return () => {
    if (inView === id) inView = null;
  };
}

export function enterRoom(id: string): void {
  [declined, inView] = [null, id];
  setRoom(id);
}

export function forgetRoom(id: string): void {
  declined = id;
  if (room === id) setRoom(null);
}
