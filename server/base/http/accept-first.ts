import type { Server } from 'node:net';

/** A flood of connections holds requests up for no more turns of the event loop than this. */
export const MOST_TURNS = 1000;

/**
 * Node accepts one connection in each turn of its event loop (libuv 1.45), and a busy server makes few turns. Requests
 * on new connections, as a proxy opens in a surge, would wait for many seconds where nothing can count or refuse them.
 * So this gives a function that starts a request's work, but only once a turn has passed with no connection to accept.
 */
export function acceptFirst(server: Server): (start: () => void) => void {
  let waiting: (() => void)[] | null = null;
  let accepted = false;

  function endTurn(turn: number): void {
    if (accepted && turn < MOST_TURNS) {
      accepted = false;
      setImmediate(endTurn, turn + 1);
      return;
    }
    // One at a time, so that each is counted as under way before the next is admitted.
    for (const start of waiting!) setImmediate(start);
    waiting = null;
  }

  server.on('connection', () => {
    accepted = true;
    if (!waiting) setImmediate(endTurn, 1);
    waiting ??= [];
  });
  return (start) => void (waiting ? waiting.push(start) : start());
}
