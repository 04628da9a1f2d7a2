import { EventEmitter, once } from 'node:events';
import net from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { MOST_TURNS, acceptFirst } from '../../server/base/http/accept-first';
import { listen } from '../../server/base/http/ports';
import { testPort } from '../support/tool';

test('a server takes every connection that is waiting before it works on a request', async () => {
  const [port, count, takenAtEach] = [await testPort(), 100, []];
  function app({ socket }, response) {
    takenAtEach.push(socket.server._connections);
    response.end();
  }
  const stop = await listen(app, port, '127.0.0.1', 'the test port');
  const sockets = Array.from({ length: count }, () => net.connect(port, '127.0.0.1'));
  for (const socket of sockets) socket.write('GET / HTTP/1.1\r\nHost: localhost\r\n\r\n');
  await Promise.all(sockets.map((socket) => once(socket, 'data')));
  await stop();
  expect(takenAtEach).toEqual(sockets.map(() => count));
});

test('a request waits for nothing while no connection comes, and only so long while they never stop', async () => {
  const server = new EventEmitter();
  const [inTurn, start] = [acceptFirst(server), jest.fn()];
  inTurn(start);
  expect(start).toHaveBeenCalledTimes(1);

  server.emit('connection');
  inTurn(start);
  let turns = 0;
  for (; start.mock.calls.length === 1 && turns < 2 * MOST_TURNS; turns++) {
    await nextTurn();
    server.emit('connection');
  }
  expect(turns).toBe(MOST_TURNS + 1);
});
