import { KEEP_ALIVE_MS, type RoomView } from '../../../../shared/api';
import { RequestError, retryWaitMs } from '../../../shell/request-error';

/** A stream's first event is sent at once, so one that takes longer is being held back. */
const FIRST_EVENT_MS = 2500;
const SILENCE_MS = 2 * KEEP_ALIVE_MS + 1000;
const POLL_TIMEOUT_MS = 25_000;

export interface Follower {
  /** Calls a route under `/api`, and throws `RequestError` unless it succeeds. */
  fetchApi(path: string, init: RequestInit): Promise<Response>;
  onView(view: RoomView): void;
  /** After an error that is not `passing`, nothing more comes. */
  onError(error: RequestError): void;
}

/** Passes on every change of a room: by server-sent events, or by long polling where those do not get through. */
export function followRoom(id: string, { fetchApi, onView, onError }: Follower): () => void {
  let [stopped, streaming, version, failures] = [false, true, 0, 0];
  let call = new AbortController();
  let watchdog: ReturnType<typeof setTimeout> | undefined;

  function expectWithin(limitMs: number): void {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => call.abort(), limitMs);
  }

  function take(view: RoomView): void {
    [version, failures] = [view.version, 0];
    if (!stopped) onView(view);
  }

  async function stream(): Promise<void> {
    // Until an event arrives, the next call is a poll.
    streaming = false;
    expectWithin(FIRST_EVENT_MS);
    const response = await fetchApi(`/races/${id}/events`, { signal: call.signal });
    const reader = response.body!.pipeThrough(new TextDecoderStream()).getReader();
    for (let rest = '', chunk; !(chunk = await reader.read()).done;) {
      const events = (rest + chunk.value).split('\n\n');
      rest = events.pop()!;
      for (const event of events.filter((text) => text.startsWith('data: '))) {
        take(JSON.parse(event.slice('data: '.length)));
        streaming = true;
      }
      // A proxy that fills a buffer first lets half an event through, and holds the rest.
      if (streaming) expectWithin(rest ? FIRST_EVENT_MS : SILENCE_MS);
    }
  }

  async function poll(): Promise<void> {
    expectWithin(POLL_TIMEOUT_MS);
    take(await (await fetchApi(`/races/${id}?after=${version}`, { signal: call.signal })).json());
  }

  async function run(): Promise<void> {
    while (!stopped) {
      call = new AbortController();
      if (streaming) {
        // If the trouble is more than the stream's, the poll that follows will say so.
        await stream().catch(() => (streaming = false));
        continue;
      }
      try {
        await poll();
      } catch (caught) {
        if (stopped) break;
        const error =
          caught instanceof RequestError
            ? caught
            : new RequestError(0, 'NO_CONNECTION', 'The reply was cut off.');
        onError(error);
        if (!error.passing) break;
        await new Promise((resolve) => setTimeout(resolve, retryWaitMs(failures++)));
        version = 0;
      }
    }
    clearTimeout(watchdog);
  }

  void run();
  return () => {
    stopped = true;
    call.abort();
  };
}
