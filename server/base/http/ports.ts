import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import type { Stop } from '../database';
import { acceptFirst } from './accept-first';
import { hasRoomFor, limitConnections } from './connections';

export async function freePort(): Promise<number> {
  const probe = net.createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as net.AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export async function isListening(port: number): Promise<boolean> {
  const socket = net.connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

const DRAIN_LIMIT_MS = 4000;
/** Longer than the minute for which proxies keep an idle connection, so that they are the ones to close it. */
const KEEP_ALIVE_MS = 65_000;
/** Connections that may wait to be accepted. Node's 511 is fewer than a district opens after a restart. */
const BACKLOG = 4096;
const DRAINING = 'draining';
const HELD_OPEN = 'held open';

/** A reply that would stay open, such as a stream, ends itself in `end` when the server stops. */
export function onDraining(response: http.ServerResponse, end: () => void): void {
  response.once(DRAINING, end).emit(HELD_OPEN);
}

/** Calls `listener` if the reply turns out to be one that stays open. */
export function onHeldOpen(response: http.ServerResponse, listener: () => void): void {
  response.on(HELD_OPEN, listener);
}

/**
 * `setting` names what to change if the port is taken. Stopping takes no new connection, lets requests under
 * way finish, and then closes every connection.
 */
export async function listen(
  app: http.RequestListener,
  port: number,
  host: string | undefined,
  setting: string,
  options: http.ServerOptions = {},
): Promise<Stop> {
  // Not a Set, whose outgrown tables would keep every finished request in memory until V8's next full collection.
  const open: { response: http.ServerResponse; at: number }[] = [];
  let draining = false;

  function keepUntilClosed(response: http.ServerResponse): void {
    const kept = { response, at: open.length };
    open.push(kept);
    response.once('close', () => {
      const last = open.pop()!;
      if (last !== kept) open[(last.at = kept.at)] = last;
      if (draining && open.length === 0) server.closeAllConnections();
    });
  }
  function windUp(): void {
    for (const { response } of open.slice()) {
      if (!response.headersSent) response.setHeader('Connection', 'close');
      response.emit(DRAINING);
    }
  }

  const server = http.createServer({ keepAliveTimeout: KEEP_ALIVE_MS, ...options }, (request, response) => {
    keepUntilClosed(response);
    if (draining || !hasRoomFor('idle')) response.setHeader('Connection', 'close');
    inTurn(() => app(request, response));
  });
  const inTurn = acceptFirst(server);
  limitConnections(server);
  await once(server.listen({ port, host, backlog: BACKLOG }), 'listening').catch(
    (error: NodeJS.ErrnoException) => {
      const cause = error.code === 'EADDRINUSE' ? 'another program is using it' : error.message;
      throw new Error(`Cannot listen on port ${port}: ${cause}. Set ${setting} to a free port.`);
    },
  );
  return async () => {
    draining = true;
    const closed = once(server.close(), 'close');
    if (open.length === 0) server.closeAllConnections();
    windUp();
    // A request that is under way may yet turn into a stream.
    const again = setInterval(windUp, 100);
    const limit = setTimeout(() => server.closeAllConnections(), DRAIN_LIMIT_MS);
    await closed;
    clearInterval(again);
    clearTimeout(limit);
  };
}
