import { KEEP_ALIVE_MS, type RoomView } from '../../../../shared/api';
import { RequestError } from '../../../shell/request-error';
import { persist } from './persist';

/** An event is sent whole, and the first at once, so one that takes longer is being held back. */
const EVENT_MS = 2500;
const SILENCE_MS = 2 * KEEP_ALIVE_MS + 1000;
const POLL_TIMEOUT_MS = 25_000;
const DATA = 'data: ';
const CUT_OFF = new RequestError(0, 'NO_CONNECTION', 'The reply was cut off.');

export interface Follower {
  /** Calls a route under `/api`, and throws `RequestError` unless it succeeds. */
  fetchApi(path: string, init: RequestInit): Promise<Response>;
  onView(view: RoomView): void;
  /** The server cannot be reached. The next view shows that it is back. */
  onOffline(): void;
  /** The seat or the session is lost, and nothing more comes. */
  onEnd(error: Error): void;
}

/** Passes on every change of a room: by server-sent events, or by long polling where those do not get through. */
export function followRoom(id: string, { fetchApi, onView, onOffline, onEnd }: Follower): () => void {
  let [stopped, version] = [false, 0];
  let call: AbortController | undefined;
  let watchdog: ReturnType<typeof setTimeout> | undefined;

  function expectWithin(limitMs: number): void {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => call!.abort(), limitMs);
  }

  function open(ending: string, limitMs: number): Promise<Response> {
    call = new AbortController();
    expectWithin(limitMs);
    return fetchApi(`/races/${id}${ending}`, { signal: call.signal });
  }

  function take(view: RoomView): void {
    version = view.version;
    if (!stopped) onView(view);
  }

  /** Reads a stream to its end, and says whether another is worth trying: not if it stalled or was cut short. */
  async function stream(): Promise<boolean> {
    const began = Date.now();
    let flowed = false;
    try {
      const reader = (await open('/events', EVENT_MS)).body!.pipeThrough(new TextDecoderStream()).getReader();
      for (let rest = '', chunk; !(chunk = await reader.read()).done;) {
        const events = (rest + chunk.value).split('\n\n');
        rest = events.pop()!;
        for (const event of events) if (event.startsWith(DATA)) take(JSON.parse(event.slice(DATA.length)));
        flowed ||= events.length > 0;
        expectWithin(rest ? EVENT_MS : SILENCE_MS);
      }
    } catch {
      // If the trouble is more than the stream's, the poll that follows will say so.
    }
    return flowed && !call!.signal.aborted && Date.now() - began > EVENT_MS;
  }

  async function poll(): Promise<void> {
    if (stopped) return;
    const response = await open(`?after=${version}`, POLL_TIMEOUT_MS);
    take(await response.json().catch(() => Promise.reject(CUT_OFF)));
  }

  async function run(): Promise<void> {
    for (let streaming = true; !stopped;) {
      if (streaming) [streaming, version] = [await stream(), 0];
      await persist(poll, () => {
        // No room has version 0, so the next poll is answered at once.
        version = 0;
        if (!stopped) onOffline();
      });
    }
  }

  run()
    .catch((error: Error) => stopped || onEnd(error))
    .finally(() => clearTimeout(watchdog));
  return () => {
    stopped = true;
    call?.abort();
  };
}
