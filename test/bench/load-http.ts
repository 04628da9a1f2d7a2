// The load generator's side of HTTP. It shares its cores with what it measures, so it does as little as it can.
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'undici';

/** One connection that is kept open, as a browser's is. It takes one request at a time. */
export function connect(url) {
  const client = new Client(url.replace('localhost', '127.0.0.1'), { keepAliveTimeout: 60_000 });
  function send(method, path, headers, body) {
    return new Promise((resolve, reject) => {
      const reply = { chunks: [] };
      client.dispatch(
        { method, path, headers, body },
        {
          onConnect() {},
          onError: reject,
          onHeaders: (status, rawHeaders) => Boolean(Object.assign(reply, { status, rawHeaders })),
          onData: (chunk) => reply.chunks.push(chunk) > 0,
          onComplete() {
            if (reply.status < 400) resolve(reply);
            else reject(new Error(`${method} ${path} gave ${reply.status}: ${textOf(reply).slice(0, 2000)}`));
          },
        },
      );
    });
  }
  return { send, close: () => client.destroy() };
}

export const textOf = ({ chunks }) => Buffer.concat(chunks).toString();

export const headersOf = ({ rawHeaders }, name) =>
  rawHeaders.filter((_, i) => i % 2 === 1 && String(rawHeaders[i - 1]).toLowerCase() === name).map(String);

/** Does `job` for each item, over `width` connections that each take the next item as soon as they are free. */
export async function flatOut(url, items, job, width = 64) {
  const waiting = items[Symbol.iterator]();
  const connections = Array.from({ length: width }, () => connect(url));
  try {
    await Promise.all(
      connections.map(async (connection) => {
        for (const item of waiting) await job(connection, item);
      }),
    );
  } finally {
    await Promise.all(connections.map(({ close }) => close()));
  }
}

/**
 * Starts each `{ dueMs, job }` on time, whether or not earlier ones have ended. A time counts from when the job
 * was due, so a server that stalls cannot hide it by holding up the generator.
 */
export async function onSchedule(jobs) {
  const startMs = performance.now();
  const running = [];
  for (const { dueMs, job, ...labels } of jobs.toSorted((a, b) => a.dueMs - b.dueMs)) {
    const earlyMs = startMs + dueMs - performance.now();
    if (earlyMs > 0) await sleep(earlyMs);
    const ended = (error) => ({ ...labels, dueMs, error, ms: performance.now() - startMs - dueMs });
    running.push(job().then(() => ended(null), ended));
  }
  return Promise.all(running);
}

export async function timeMs(job) {
  const startMs = performance.now();
  await job();
  return performance.now() - startMs;
}

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

export const median = (values) => quantile(values, 0.5);
