import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';
import { listen, onDraining } from '../../server/base/http/ports';
import { testPort } from '../support/tool';

test('stopping ends each reply that is still open, in whatever order the others closed', async () => {
  const [port, held] = [await testPort(), []];
  function hold(_request, response) {
    held.push(response);
    response.flushHeaders();
    onDraining(response, () => response.end('drained'));
  }
  const stop = await listen(hold, port, '127.0.0.1', 'the test port');
  const replies = [];
  for (let i = 0; i < 6; i++) {
    const [reply] = await once(http.get({ host: '127.0.0.1', port, agent: false }), 'response');
    replies.push(text(reply));
  }
  for (const i of [1, 5, 0, 3]) await once(held[i].end('ended'), 'close');
  await stop();
  expect(await Promise.all(replies)).toEqual(['ended', 'ended', 'drained', 'ended', 'drained', 'ended']);
});
