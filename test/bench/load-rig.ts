// The processes that a load benchmark runs against. Each is started here, on loopback, and stopped at the end.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import mongoose from 'mongoose';
import { randomId } from '../../server/base/database/ids';
import { keepSigningKey } from '../../server/base/keys/secrets';
import { listen } from '../../server/base/http/ports';
import { savePlatform } from '../../server/lms/platforms';
import { createLms, registrationOf } from '../../server/sandbox/lms';
import { plain } from '../../server/sandbox/modes/plain';
import { startProxy } from '../proxy/proxies';
import { startTestDatabase } from '../support/database';
import { NODE_FLAGS, readyLink, startTool, testPort } from '../support/tool';
import { flags } from './command-line';
import { profilingEnv } from './load-profile';

/** An LMS that costs next to nothing: it serves its key, and takes any request for a token or any score. */
async function startQuietLms(tool, stops) {
  const port = await testPort();
  const [id, base, key] = [randomId(), `http://127.0.0.1:${port}`, await keepSigningKey('test-lms-key')];
  const lms = createLms({ id, mode: plain, base, clientId: id, toolUrl: tool.url, key });
  const replies = {
    [plain.paths.keys]: JSON.stringify({ keys: [key.publicJwk] }),
    [plain.paths.token]: JSON.stringify({ access_token: id }),
  };
  const answer = (request, response) =>
    request.resume().on('end', () => response.end(replies[request.url] ?? ''));
  stops.push(await listen(answer, port, '127.0.0.1', 'the test port'));
  await savePlatform(registrationOf(lms));
  return lms;
}

/** Runs one of this folder's baseline apps on the same mongod, in a database of its own. */
async function startBaseline(file, facts, stops) {
  const port = await testPort();
  const mongodbUrl = `${process.env.PLAYPROOF_TEST_MONGODB}/baseline-${randomId()}`;
  const program = fileURLToPath(new URL(file, import.meta.url));
  const child = spawn(process.execPath, [
    ...NODE_FLAGS,
    program,
    JSON.stringify({ port, mongodbUrl, ...facts }),
  ]);
  const exited = once(child, 'exit');
  stops.push(() => child.kill('SIGKILL') && exited);
  return { url: await readyLink(child), pid: child.pid };
}

/** Calls `measure` with a mongod, the built server and an LMS. This process's models are on the server's data. */
export async function withRig(measure) {
  const stops = [await startTestDatabase()];
  try {
    const tool = await startTool(profilingEnv);
    stops.push(tool.stop, () => mongoose.disconnect());
    await tool.connect();
    const lms = await startQuietLms(tool, stops);
    return await measure({ tool, lms, stops, baseline: (file, facts) => startBaseline(file, facts, stops) });
  } finally {
    for (const stop of stops.reverse()) await stop();
  }
}

/** Where pages reach the server at `url`: there, or with `--proxy` through that program. */
export async function behindProxy(url) {
  if (!flags.proxy) return { url, stop: async () => {} };
  const port = await testPort();
  return { url: `http://127.0.0.1:${port}`, stop: await startProxy(flags.proxy, port, new URL(url).port) };
}

/** A process's resident memory in MB: its peak on Linux, and elsewhere what it has now. NaN if it has died. */
export function residentMb(pid) {
  try {
    const kb =
      process.platform === 'linux'
        ? /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]
        : execFileSync('ps', ['-o', 'rss=', '-p', String(pid)]);
    return (Number(kb) * 1024) / 1e6;
  } catch {
    return NaN;
  }
}

/** The processor time of a process's main thread. NaN where there is no `/proc`, or if the process has died. */
export function mainThreadMs(pid) {
  try {
    return parseInt(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, 'utf8')) / 1e6;
  } catch {
    return NaN;
  }
}
