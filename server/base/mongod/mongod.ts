// One run of the mongod program on a data folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { readFile, rename, stat } from 'node:fs/promises';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Stop } from '../database';
import { isListening } from '../http';
import { packageRoot } from '../package';
import { DISK_FIX, isDiskFull } from './disk';
import type { Mongod } from './find-mongod';
import { mongodEnvironment } from './releases';

const START_LIMIT_MS = 120_000;
const LOG_LIMIT_BYTES = 10_000_000;
/** mongod's status when the data files need another release (`ExitCode::needDowngrade`). */
const OTHER_RELEASE = 62;
/** What mongod logs just before it accepts its first connection. */
const LISTENED = /"id":23016,/;

export interface RunningMongod {
  /** Gives its exit status, once it has ended for any reason. */
  ended: Promise<number | null>;
  stop: Stop;
}

export const dbPathIn = (dataDir: string): string => path.join(dataDir, 'db');

/** 0 if the file is missing or empty. */
export const readNumber = async (file: string): Promise<number> =>
  Number(await readFile(file, 'utf8').catch(() => ''));

/** mongod keeps its process id in its lock file, and empties that when it stops in good order. */
export const lockHolder = (dataDir: string): Promise<number> =>
  readNumber(path.join(dbPathIn(dataDir), 'mongod.lock'));

/** False if there is no such process. Signal 0 only asks. */
export function signalProcess(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return pid > 0 && process.kill(pid, signal);
  } catch {
    return false;
  }
}

/** Gives the place in the log at which the next run's lines will begin. Earlier ones may explain a crash. */
async function trimLog(logFile: string): Promise<number> {
  const size = (await stat(logFile).catch(() => null))?.size ?? 0;
  if (size < LOG_LIMIT_BYTES) return size;
  await rename(logFile, `${logFile}.old`).catch(() => {});
  return 0;
}

async function causeOf(dataDir: string, status: number | null, logged: string): Promise<string> {
  // On a full disk, mongod may be unable to log why it stops.
  if ((await isDiskFull(dataDir)) || /No space left on device|Disk quota exceeded/.test(logged))
    return `The disk that holds ${dataDir} is full. ${DISK_FIX}`;
  if (status === OTHER_RELEASE || /version incompatibility|newer version of WiredTiger/i.test(logged)) {
    return (
      `Another release of MongoDB wrote ${dataDir}, and this one cannot open it. ` +
      'If that one was newer, put it on the PATH. If it was older, upgrade the data one major release at a time.'
    );
  }
  return 'Set MONGODB_URL to use a database that is already running.';
}

/** Resolves once mongod listens, or with null if another one has the folder. Any other failure is thrown. */
export async function runMongod(
  { program, passedOver }: Mongod,
  dataDir: string,
  port: number,
  extraArgs: string[],
): Promise<RunningMongod | null> {
  const logFile = path.join(dataDir, 'mongod.log');
  const start = await trimLog(logFile);
  const args = [
    ['--dbpath', dbPathIn(dataDir), '--logpath', logFile, '--logappend', '--quiet'],
    ['--bind_ip', '127.0.0.1', '--port', String(port)],
    process.platform === 'win32' ? [] : ['--nounixsocket'],
    extraArgs,
  ].flat();
  // Detached, so that Ctrl+C reaches the server alone, which finishes its writes and then stops the database.
  const supervisor = spawn(process.execPath, [path.join(packageRoot, 'bin/supervise.js'), program, ...args], {
    env: mongodEnvironment(),
    stdio: ['pipe', 'pipe', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  let [pid, over] = [-1, false];
  supervisor.stdout.once('data', (line) => (pid = Number(line)));
  const ended = once(supervisor, 'close').then(([status, signal]): number | null => {
    over = true;
    // A supervisor that was killed leaves a mongod behind, which nothing else would ever stop.
    if (signal) signalProcess(pid, 'SIGTERM');
    return status;
  });
  const stop = async (): Promise<void> => {
    supervisor.stdin.destroy();
    await ended;
  };
  const deadline = Date.now() + START_LIMIT_MS;
  while (!over && Date.now() < deadline) {
    // Whoever listens may be another program, if this mongod has not got as far as taking the folder.
    if ((await isListening(port)) && (await lockHolder(dataDir)) === pid) return { ended, stop };
    await sleep(100);
  }
  const died = over;
  await stop();
  const logged = await text(createReadStream(logFile, { start })).catch(() => '');
  if (logged.includes('DBPathInUse')) return null;
  // It started and died between two looks, which is a crash like any later one.
  if (died && LISTENED.test(logged)) return { ended, stop };
  const cause = await causeOf(dataDir, await ended, logged);
  const others = passedOver.map((reason) => `\nPassed over ${reason}`).join('');
  throw new Error(`MongoDB (${program}) did not start. ${cause} Its log is ${logFile}.${others}`);
}
