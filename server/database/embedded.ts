import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, isListening } from '../http/ports';
import { packageRoot } from '../package-root';
import type { Stop } from '../repeat';
import { findMongod } from './find-mongod';

export interface Embedded {
  url: string;
  stop: Stop;
}

const START_LIMIT_MS = 120_000;
/** After a killed server, the last mongod needs a moment to let go of the data folder. */
const HANDOVER_LIMIT_MS = 20_000;

const urlAt = (port: number): string => `mongodb://127.0.0.1:${port}`;
const readNumber = async (file: string): Promise<number> =>
  Number(await readFile(file, 'utf8').catch(() => ''));

/** The database of a server that is running on `dataDir`, if there is one. */
export async function findEmbedded(dataDir: string): Promise<string | null> {
  // mongod empties its lock file when it stops.
  const locked = await readNumber(path.join(dataDir, 'db', 'mongod.lock'));
  const port = await readNumber(path.join(dataDir, 'mongod.port'));
  return locked && port && (await isListening(port)) ? urlAt(port) : null;
}

async function waitForHandover(dataDir: string): Promise<void> {
  const deadline = Date.now() + HANDOVER_LIMIT_MS;
  while (await findEmbedded(dataDir)) {
    if (Date.now() > deadline) {
      throw new Error(
        `Another Playproof is using ${dataDir}. Stop it, or set PLAYPROOF_DATA to another folder.`,
      );
    }
    await sleep(200);
  }
}

/** Null if mongod ends before it listens. */
async function launch(program: string, args: string[], port: number): Promise<Stop | null> {
  // Detached, so that Ctrl+C reaches the server alone, which finishes its writes and then stops the database.
  const supervisor = spawn(process.execPath, [path.join(packageRoot, 'bin/supervise.js'), program, ...args], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
    windowsHide: true,
  });
  const exited = once(supervisor, 'exit');
  const stop = async (): Promise<void> => {
    supervisor.stdin.destroy();
    await exited;
  };
  const deadline = Date.now() + START_LIMIT_MS;
  while (supervisor.exitCode === null && Date.now() < deadline) {
    if (await isListening(port)) return stop;
    await sleep(100);
  }
  await stop();
  return null;
}

/** Starts a mongod on loopback that keeps its data under `dataDir` and ends with this process. */
export async function startEmbedded(dataDir: string, extraArgs: string[] = []): Promise<Embedded> {
  const program = await findMongod();
  const [dbPath, logFile] = [path.join(dataDir, 'db'), path.join(dataDir, 'mongod.log')];
  await mkdir(dbPath, { recursive: true, mode: 0o700 });
  await waitForHandover(dataDir);
  await rm(logFile, { force: true });

  const deadline = Date.now() + HANDOVER_LIMIT_MS;
  for (;;) {
    const port = await freePort();
    const args = [
      '--dbpath',
      dbPath,
      '--logpath',
      logFile,
      '--logappend',
      '--quiet',
      '--bind_ip',
      '127.0.0.1',
    ];
    const sockets = process.platform === 'win32' ? [] : ['--nounixsocket'];
    const stop = await launch(program, [...args, '--port', String(port), ...sockets, ...extraArgs], port);
    if (stop) {
      await writeFile(path.join(dataDir, 'mongod.port'), String(port));
      return { url: urlAt(port), stop };
    }
    const stillLocked = (await readFile(logFile, 'utf8').catch(() => '')).includes('DBPathInUse');
    if (!stillLocked || Date.now() > deadline) {
      throw new Error(
        `MongoDB (${program}) did not start. See ${logFile}, or set MONGODB_URL to a running database.`,
      );
    }
    await sleep(500);
  }
}
