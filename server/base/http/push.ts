// How news reaches a page: as server-sent events, or by long polling where a network stops those.
import type { ServerResponse } from 'node:http';
import { onDraining } from './ports';

/** Well within the time after which proxies give up on a request. */
const POLL_LIMIT_MS = 15_000;
/** This also ends a stream whose page has vanished without a word. A page that is there connects again. */
const STREAM_LIMIT_MS = 10 * 60_000;

/** Something that changes, as one page may see it. */
export interface Feed<News> {
  /** Throws once the page can be told no more. */
  now(): News;
  /** Calls `onChange` after each change, whichever server made it, until the function that it gives is called. */
  follow(onChange: () => void): () => void;
}

/** Also calls `release` if the browser has hung up already. */
export function onClose(response: ServerResponse, release: () => void): void {
  if (response.closed) release();
  else response.once('close', release);
}

/** Sends the news now and after each change, and a comment each `keepAliveMs`, until the session `hasEnded`. */
export function streamNews(
  response: ServerResponse,
  feed: Feed<object>,
  keepAliveMs: number,
  hasEnded: () => boolean,
): void {
  const event = (): string => `data: ${JSON.stringify(feed.now())}\n\n`;
  const first = event();
  // It varies, so that a class that came together does not come back together.
  const untilMs = Date.now() + STREAM_LIMIT_MS * (1 - Math.random() / 2);
  const end = (): void => void response.end();
  function write(text: string): void {
    if (response.writableEnded) return;
    // Someone who does not read is dropped, rather than buffered for.
    if (hasEnded() || !response.write(text) || Date.now() > untilMs) end();
  }

  // `no-transform` also keeps our own compression from holding events back; the other header is nginx's.
  response.setHeader('Content-Type', 'text/event-stream; charset=utf-8');
  response.setHeader('Cache-Control', 'no-store, no-transform').setHeader('X-Accel-Buffering', 'no');
  // Sent with the first event, the head would stay in memory as the thirty pieces from which Node joins it.
  response.flushHeaders();
  write(first);
  // The request would keep its headers, and the state of Express's routers, for as long as the stream is open.
  Object.assign(response.req, { next: undefined, rawHeaders: [], headers: {} });
  const unfollow = feed.follow(() => {
    try {
      write(event());
    } catch {
      // The page asks again, and the reply to that says why.
      end();
    }
  });
  const keepAlive = setInterval(write, keepAliveMs, ':\n\n');
  onDraining(response, end);
  onClose(response, () => {
    unfollow();
    clearInterval(keepAlive);
  });
}

/** The news at once, unless the page has that version. Then it waits for a change, or for a while. */
export async function pollNews<News extends { version: unknown }>(
  response: ServerResponse,
  feed: Feed<News>,
  after: News['version'] | undefined,
): Promise<News> {
  if (feed.now().version === after) {
    await new Promise<void>((resolve) => {
      const [unfollow, limit] = [feed.follow(finish), setTimeout(finish, POLL_LIMIT_MS)];
      function finish(): void {
        unfollow();
        clearTimeout(limit);
        resolve();
      }
      onDraining(response, finish);
      onClose(response, finish);
    });
  }
  return feed.now();
}
