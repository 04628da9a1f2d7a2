// Listening to the server with the browser's own code, and the proxies that can be in the way.
import http from 'node:http';
import { follow } from '../../client/shell/follow';
import { RequestError } from '../../client/shell/request-error';
import { listen } from '../../server/base/http/ports';
import { NEWS_KEEP_ALIVE_MS } from '../../shared/api';
import { testPort } from './tool';

/** Gives the function that stops following. `onTrouble` gets `offline`, or the error that ended it. */
export function followAs({ session, toolUrl }, channel, { url = toolUrl, onNews, onTrouble = () => {} }) {
  async function get(path, init) {
    const headers = { authorization: `Bearer ${session}` };
    const response = await fetch(`${url}/api${path}`, { ...init, headers }).catch(() => null);
    if (response?.ok) return response;
    const refusal = await response?.json().catch(() => null);
    if (!refusal) throw new RequestError(0, 'NO_CONNECTION', 'No connection.');
    const retryAfterMs = 1000 * Number(response.headers.get('retry-after'));
    throw new RequestError(response.status, refusal.code, refusal.message, retryAfterMs);
  }
  return follow(get, channel, { onNews, onOffline: () => onTrouble('offline'), onEnd: onTrouble });
}

/** With `races`, it is a page that has the Grand Prix in view. */
export const newsChannel = (attempt, races = false) => ({
  path: `/attempts/${attempt}/news`,
  query: races ? { races: 'true' } : {},
  keepAliveMs: NEWS_KEEP_ALIVE_MS,
});

/**
 * A proxy in front of the tool at `target`. It `passes` replies on as they come, `buffers` each to
 * its end, or `forbids` streams. `paths` lists what it was asked for.
 */
export async function startInterferingProxy(target, manner) {
  const port = await testPort();
  const proxy = { url: `http://localhost:${port}`, paths: [] };
  function forward(request, response) {
    proxy.paths.push(request.url);
    const { method, headers } = request;
    const onward = http.request(target + request.url, { method, headers }, (reply) => {
      reply.on('error', () => response.destroy());
      if (manner === 'forbids' && reply.headers['content-type']?.startsWith('text/event-stream'))
        return response.writeHead(403).end('<h1>Blocked</h1>');
      response.writeHead(reply.statusCode, reply.headers);
      if (manner !== 'buffers') return reply.pipe(response);
      const chunks = [];
      reply.on('data', (chunk) => chunks.push(chunk)).on('end', () => response.end(Buffer.concat(chunks)));
    });
    response.on('close', () => response.writableFinished || onward.destroy());
    request.pipe(onward.on('error', () => response.destroy()));
  }
  proxy.stop = await listen(forward, port, '127.0.0.1', 'the test port');
  return proxy;
}
