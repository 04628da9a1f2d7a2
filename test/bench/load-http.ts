// The load generator's side of HTTP. It shares its cores with what it measures, so it does as little as it can.
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'undici';
import { RequestError, retryWaitMs } from '../../client/shell/request-error';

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
            if (reply.status < 400) return resolve(reply);
            const message = `${method} ${path} gave ${reply.status}: ${textOf(reply).slice(0, 2000)}`;
            const retryAfterMs = 1000 * Number(headersOf(reply, 'retry-after')[0] ?? 0);
            reject(new RequestError(reply.status, 'REFUSED', message, retryAfterMs));
          },
        },
      );
    });
  }
  return { send, close: () => client.destroy() };
}

/** A page would go on for ever, but a benchmark has to end. */
const MOST_RETRIES = 20;

/** A connection that sends a request again after a 503, when a page would. */
export function connectPatiently(url) {
  const { send, close } = connect(url);
  async function sendAgain(...request) {
    for (let failures = 0; ; failures++) {
      try {
        return await send(...request);
      } catch (error) {
        if (error.status !== 503 || failures === MOST_RETRIES) throw error;
        await sleep(retryWaitMs(failures, error));
      }
    }
  }
  return { send: sendAgain, close };
}

export const textOf = ({ chunks }) => Buffer.concat(chunks).toString();

export const headersOf = ({ rawHeaders }, name) =>
  rawHeaders.filter((_, i) => i % 2 === 1 && String(rawHeaders[i - 1]).toLowerCase() === name).map(String);

/** Does `job` for each item, over `width` connections that each take the next item as soon as they are free. */
export async function flatOut(url, items, job, width = 64) {
  const waiting = items[Symbol.iterator]();
  const connections = Array.from({ length: width }, () => connectPatiently(url));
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
 * was due, so a server that stalls cannot hide it by holding up the generator. A job is told when the schedule began.
 */
export async function onSchedule(jobs) {
  const startMs = performance.now();
  const running = [];
  for (const { dueMs, job, ...labels } of jobs.toSorted((a, b) => a.dueMs - b.dueMs)) {
    const earlyMs = startMs + dueMs - performance.now();
    if (earlyMs > 0) await sleep(earlyMs);
    const ended = (error) => ({ ...labels, dueMs, error, ms: performance.now() - startMs - dueMs });
    running.push(job(startMs).then(() => ended(null), ended));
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
export const p99 = (values) => quantile(values, 0.99);

/** The rows for rounds of `{ perSecond, errors }`: the median after so many `warmUps`, and the errors of all. */
export function rateRows(name, ours, theirs, warmUps) {
  const rate = (rounds) => median(rounds.slice(warmUps).map(({ perSecond }) => perSecond));
  const failed = (rounds) => rounds.reduce((sum, { errors }) => sum + errors, 0);
  return [
    { name, value: rate(ours), baseline: rate(theirs), unit: 'a second' },
    { name: `${name}: errors`, value: failed(ours), baseline: failed(theirs), unit: 'count' },
  ];
}
