// With --profile: which process used the cores during a measurement, and where the server's main thread was.
import { readFile, rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import mongoose from 'mongoose';
import { eventually } from '../support/wait';
import { flags } from './command-line';

const FILE = path.join(os.tmpdir(), `playproof-${process.pid}.cpuprofile`);
const ROWS = 16;

export const profilingEnv = flags.profile
  ? { NODE_OPTIONS: `--import=${new URL('load-profiler.js', import.meta.url)}`, PROFILE_FILE: FILE }
  : {};

async function mongodUs() {
  const { extra_info: info } = await mongoose.connection.db.admin().serverStatus();
  return info.user_time_us + info.system_time_us;
}

/** A package, a part of Node, or Playproof's own code. A native function counts for its caller. */
function partOf({ url, functionName }, caller) {
  if (functionName.startsWith('(')) return functionName;
  const name = /.*node_modules\/([^/]+)/.exec(url)?.[1] ?? /^node:(internal\/)?_?[a-z]+/.exec(url)?.[0];
  return name?.replace('internal/', '') ?? (url ? 'playproof' : caller);
}

function printShares({ nodes, samples }) {
  const [byId, counts] = [new Map(nodes.map((node) => [node.id, node])), {}];
  (function count({ callFrame, hitCount, children = [] }, caller) {
    const part = partOf(callFrame, caller);
    counts[part] = (counts[part] ?? 0) + hitCount;
    for (const id of children) count(byId.get(id), part);
  })(nodes[0]);
  const largest = Object.entries(counts).sort(([, a], [, b]) => b - a);
  for (const [part, hits] of largest.slice(0, ROWS))
    console.error(`${((100 * hits) / samples.length).toFixed(1).padStart(7)}%  ${part}`);
}

export async function profiled(tool, job) {
  if (!flags.profile) return job();
  await rm(FILE, { force: true });
  const [fromUs, ownBefore, startMs] = [await mongodUs(), process.cpuUsage(), performance.now()];
  process.kill(tool.pid, 'SIGUSR2');
  const result = await job();
  const [own, tookMs] = [process.cpuUsage(ownBefore), performance.now() - startMs];
  const databaseUs = (await mongodUs()) - fromUs;
  process.kill(tool.pid, 'SIGUSR2');
  const profile = JSON.parse(await eventually(() => readFile(FILE, 'utf8')));
  const cores = (us) => (us / 1000 / tookMs).toFixed(2);
  const [server, generator] = [profile.cpu, own].map(({ user, system }) => cores(user + system));
  console.error(
    `Cores used: server ${server}, mongod ${cores(databaseUs)}, load generator ${generator}. See ${FILE}.`,
  );
  printShares(profile);
  return result;
}
