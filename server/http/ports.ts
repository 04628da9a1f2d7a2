import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import type { Stop } from '../repeat';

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

const DRAIN_LIMIT_MS = 3000;

/** `setting` names what to change if the port is taken. Stopping lets requests under way finish. */
export async function listen(
  app: http.RequestListener,
  port: number,
  host: string | undefined,
  setting: string,
): Promise<Stop> {
  const server = http.createServer(app).listen(port, host);
  await once(server, 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'another program is using it' : error.message;
    throw new Error(`Cannot listen on port ${port}: ${cause}. Set ${setting} to a free port.`);
  });
  return async () => {
    const closed = once(server.close(), 'close');
    const limit = setTimeout(() => server.closeAllConnections(), DRAIN_LIMIT_MS);
    await closed;
    clearTimeout(limit);
  };
}
