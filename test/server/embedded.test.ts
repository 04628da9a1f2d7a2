import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import net from 'node:net';
import path from 'node:path';
import { diskIn, watchDisk } from '../../server/base/mongod/disk';
import { findMongod } from '../../server/base/mongod/find-mongod';
import { randomId } from '../../server/base/database/ids';
import { lockHolder } from '../../server/base/mongod/mongod';
import { mongodEnvironment } from '../../server/base/mongod/releases';
import { log } from '../../server/base/log/log';
import { makeTempDir, removeDir } from '../support/database';
import { PLAYPROOF, cleanEnv, readyLink, runCli, testPort } from '../support/tool';
import { eventually } from '../support/wait';

let folder, realMongod;
beforeAll(async () => ([folder, { program: realMongod }] = [await makeTempDir(), await findMongod()]));
afterAll(() => removeDir(folder));

/** Puts a shell script where a mongod would be. */
async function standIn(home, script) {
  await mkdir(path.join(home, 'bin'), { recursive: true });
  await writeFile(path.join(home, 'bin/mongod'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  await writeFile(path.join(home, '.installed'), '');
}

/** A machine with these scripts for a mongod on its PATH and in Playproof's cache. */
async function machineWith({ onPath, ...cached }) {
  const home = path.join(folder, randomId());
  await standIn(home, onPath);
  for (const [name, script] of Object.entries(cached))
    await standIn(path.join(home, 'playproof', name), script);
  return { PATH: path.join(home, 'bin'), XDG_CACHE_HOME: home, PLAYPROOF_DATA: path.join(home, 'data') };
}

const real = () => `exec ${realMongod} "$@"`;
const failing = (logged, status) =>
  `if [ "$1" = --version ]; then echo db version v7.0.34; exit; fi; echo '${logged}' >> "$4"; exit ${status}`;
const REFUSES_KERNEL = `echo '{"s":"F",  "c":"CONTROL",  "id":12257600,"ctx":"main"}'; exit 1`;

async function startServer(env) {
  const ports = { PORT: String(await testPort()), PLAYPROOF_SANDBOX_PORT: String(await testPort()) };
  const child = spawn(process.execPath, [PLAYPROOF, 'start'], { env: { ...cleanEnv(), ...env, ...ports } });
  const server = { child, log: '', url: `http://localhost:${ports.PORT}`, closed: once(child, 'close') };
  child.stderr.on('data', (text) => (server.log += text));
  server.ready = await readyLink(child).then(Boolean, () => false);
  return server;
}

describe('a server with a database of its own', () => {
  let env, server, loser, broken;
  beforeAll(async () => {
    broken = path.join(folder, 'broken');
    env = await machineWith({
      onPath: 'echo db version v6.0.16',
      mongodb: `if [ -e ${broken} ]; then ${failing('No space left on device', 14)}; fi; ${real()}`,
    });
    const both = await Promise.all([startServer(env), startServer(env)]);
    [loser, server] = both.sort((a, b) => a.ready - b.ready);
  });
  afterAll(() => Promise.all([server, loser].map(({ child, closed }) => (child.kill(), closed))));

  test('of two that start together, one runs and the other is told so', async () => {
    expect([server.ready, (await loser.closed)[0]]).toEqual([true, 1]);
    expect(loser.log).toContain(`Another Playproof is running on ${env.PLAYPROOF_DATA}`);
  });

  test('a mongod on the PATH that is too old is passed over, and named', () => {
    expect(server.log).toMatch(/bin\/mongod: MongoDB 6.0.16 is too old.*passed over/);
  });

  const parentOf = (pid) => Number(execFileSync('ps', ['-o', 'ppid=', '-p', String(pid)]));

  test.each([
    ['mongod', (pid) => pid],
    ['the process that watches over mongod', parentOf],
  ])('when %s is killed, the database comes back', async (_name, victimOf) => {
    const pid = await lockHolder(env.PLAYPROOF_DATA);
    server.log = '';
    process.kill(victimOf(pid), 'SIGKILL');
    await eventually(() => expect(server.log).toMatch(/database died.*database is back/s));
    expect(await lockHolder(env.PLAYPROOF_DATA)).not.toBe(pid);
    expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
  });

  test('when mongod is killed the moment that it listens, it is started once more', async () => {
    const logFile = path.join(env.PLAYPROOF_DATA, 'mongod.log');
    const starts = () => readFileSync(logFile, 'utf8').split('Waiting for connections').length;
    const before = starts();
    process.kill(await lockHolder(env.PLAYPROOF_DATA), 'SIGKILL');
    await eventually(() => expect(starts()).toBe(before + 1), undefined, 1);
    server.log = '';
    process.kill(await lockHolder(env.PLAYPROOF_DATA), 'SIGKILL');
    await eventually(async () => {
      expect(server.log).toMatch(/database died.*database is back/s);
      expect((await fetch(`${server.url}/healthz`)).status).toBe(200);
    });
  });

  test('when mongod cannot be started again, the server says why and exits with 1', async () => {
    await writeFile(broken, '');
    process.kill(await lockHolder(env.PLAYPROOF_DATA), 'SIGKILL');
    expect((await server.closed)[0]).toBe(1);
    expect(server.log).toMatch(/"level":60.*The disk that holds \S+ is full/);
  });
});

test.each([
  [
    'a full disk',
    { onPath: failing('No space left on device', 14) },
    /Database: .*disk that holds \S+ is full/,
  ],
  [
    'a kernel that 8.0 refuses, with data that 7.0 cannot open',
    { onPath: REFUSES_KERNEL, mongodb: REFUSES_KERNEL, mongodb7: failing('', 62) },
    /mongodb7.*Another release of MongoDB wrote.*refuses this Linux kernel/s,
  ],
])('doctor names %s', async (_name, scripts, message) => {
  const { code, stdout } = await runCli(await machineWith(scripts), ['doctor']);
  expect([code, stdout]).toEqual([1, expect.stringMatching(message)]);
});

test.each([
  ['6.8.0-45-generic', 'glibc.pthread.rseq=0'],
  ['6.18.99', 'glibc.pthread.rseq=0'],
  ['6.19.0', 'glibc.pthread.rseq=0:glibc.pthread.rseq=1'],
  ['7.0.0-14-generic', 'glibc.pthread.rseq=0:glibc.pthread.rseq=1'],
  ['10.1.0', 'glibc.pthread.rseq=0:glibc.pthread.rseq=1'],
])('on Linux %s, mongod is given the tunables %s', (kernel, tunables) => {
  expect(mongodEnvironment({ GLIBC_TUNABLES: 'glibc.pthread.rseq=0' }, kernel).GLIBC_TUNABLES).toBe(tunables);
});

/** Runs `job` with the URL of the test database, whose replies are changed on their way. */
async function withRepliesChanged(pattern, replacement, job) {
  const target = new URL(process.env.PLAYPROOF_TEST_MONGODB);
  const change = (bytes) => Buffer.from(bytes.toString('latin1').replace(pattern, replacement), 'latin1');
  const relay = net.createServer((near) => {
    const far = net.connect(Number(target.port), target.hostname);
    near.pipe(far).on('data', (bytes) => near.write(change(bytes)));
    for (const socket of [near, far]) socket.on('error', () => {});
  });
  const port = await testPort();
  await once(relay.listen(port, '127.0.0.1'), 'listening');
  return job({ MONGODB_URL: `mongodb://127.0.0.1:${port}/test-${randomId()}` }).finally(() => relay.close());
}

test('a MongoDB at MONGODB_URL that is too old is named', async () => {
  const majorVersion = new RegExp('(?<=version.{5})\\d(?=\\.)', 's');
  const { code, stderr } = await withRepliesChanged(majorVersion, '5', (env) =>
    runCli(env, ['keys', 'list']),
  );
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/^MongoDB 5\.\S+ is too old: Playproof needs 7.0/),
  ]);
});

describe('the disk', () => {
  const withFree = (mb) => ({ fsTotalSize: 50e9, fsUsedSize: 50e9 - mb * 1e6 });

  test.each([
    ['a roomy one', withFree(1000), { state: 'roomy', freeMb: 1000 }],
    ['a nearly full one', withFree(999), { state: 'nearly full', freeMb: 999 }],
    ['a full one', withFree(100), { state: 'full', freeMb: 100 }],
    ['the fullest shard', { raw: { a: withFree(5000), b: withFree(0) } }, { state: 'full', freeMb: 0 }],
    ['one of no known size', { fsTotalSize: 0, fsUsedSize: 0 }, null],
  ])('%s', (_name, stats, disk) => expect(diskIn(stats)).toEqual(disk));

  test('one that MongoDB says is nearly full is named in the log and by doctor', async () => {
    const asDouble = (_match, name) =>
      Buffer.from(Float64Array.of(withFree(500)[name]).buffer).toString('latin1');
    await withRepliesChanged(/(?<=(fsUsedSize|fsTotalSize).).{8}/gs, asDouble, async (env) => {
      const server = await startServer(env);
      const report = await runCli({ ...env, PLAYPROOF_URL: server.url }, ['doctor']);
      server.child.kill();
      await server.closed;
      expect(report.stdout).toMatch(/FAIL +Database disk: nearly full, with 500 MB free\n +Free some space/);
      expect(server.log).toContain('"freeMb":500,"msg":"the disk is nearly full"');
    });
  });

  test('one that is too full for a new index is named at the start', async () => {
    const env = await machineWith({
      onPath: `${real()} --setParameter indexBuildMinAvailableDiskSpaceMB=8000000`,
    });
    const { code, stderr } = await runCli(env, ['start']);
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(/disk is too full to build an index.*Free some/),
    ]);
  });

  test('each change is logged once', async () => {
    const [readings, lines] = [[5000, 900, 800, 50, 40, 5000], []];
    for (const level of ['info', 'warn', 'error'])
      jest.spyOn(log, level).mockImplementation(({ freeMb }, msg) => lines.push([level, msg, freeMb]));
    const stop = watchDisk(async () => diskIn(withFree(readings.shift() ?? 5000)), 1);
    await eventually(() => expect(readings).toEqual([])).finally(stop);
    jest.restoreAllMocks();
    expect(lines).toEqual([
      ['warn', 'the disk is nearly full', 900],
      ['error', 'the disk is full', 50],
      ['info', 'the disk has room again', 5000],
    ]);
  });
});
