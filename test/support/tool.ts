import { execFile } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import path from 'node:path';
import mongoose from 'mongoose';
import { connect } from '../../server/base/mongod/connect';
import manifest from '../../package.json' with { type: 'json' };
import { randomId } from '../../server/base/database/ids';
import { isListening } from '../../server/base/http/ports';
import { packageRoot } from '../../server/base/package';
import { preloadFlags, spawnServer } from './injected';

export const PLAYPROOF = path.join(packageRoot, 'bin/playproof.js');
/** As `npm start` has them. */
export const NODE_FLAGS = manifest.scripts.start.match(/--\S+/g);

/** The machine's environment, less any settings of a real installation. */
export const cleanEnv = () =>
  Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(PLAYPROOF_|PORT$|MONGODB_URL$)/.test(name)),
  );

/** Below the range that the system hands out, so that no connection takes the port during a restart. */
export async function testPort() {
  const port = randomInt(11_000, 32_000);
  return (await isListening(port)) ? testPort() : port;
}

/** Resolves with the link that a starting server prints. */
export function readyLink(child) {
  let output = '';
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (output += text));
    child.stdout.on('data', (text) => {
      const link = /Open (\S+)/.exec((output += text))?.[1];
      if (link) resolve(link);
    });
    child.once('exit', () => reject(new Error(`The server ended before it was ready:\n${output}`)));
  });
}

export function runCli(env, args, program = PLAYPROOF) {
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      [...preloadFlags(), program, ...args],
      { env: { ...cleanEnv(), ...env } },
      (error, stdout, stderr) => resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** Runs the built server as its own process, on a new database. `overrides` are environment variables. */
export async function startTool(overrides = {}, program = PLAYPROOF) {
  const database = `test-${randomId()}`;
  const env = {
    PORT: String(await testPort()),
    PLAYPROOF_SANDBOX_PORT: String(await testPort()),
    PLAYPROOF_HOST: '127.0.0.1',
    MONGODB_URL: `${process.env.PLAYPROOF_TEST_MONGODB}/${database}?appName=${database}`,
    ...overrides,
  };
  let child;
  const tool = {
    env,
    database,
    url: `http://localhost:${env.PORT}`,
    sandboxUrl: `http://127.0.0.1:${env.PLAYPROOF_SANDBOX_PORT}`,
    log: '',
    async start({ openFiles } = {}) {
      child = spawnServer([...NODE_FLAGS, program, 'start'], { ...cleanEnv(), ...env }, openFiles);
      tool.pid = child.pid;
      child.stderr.on('data', (text) => (tool.log += text));
      await readyLink(child);
    },
    async stop(signal = 'SIGTERM') {
      if (child.exitCode === null && child.signalCode === null && child.kill(signal))
        await once(child, 'exit');
    },
    cli: (...args) => runCli(env, args, program),
    /** Another server process on the same database and public URL, as behind a load balancer. */
    another: () =>
      startTool({ ...overrides, MONGODB_URL: env.MONGODB_URL, PLAYPROOF_URL: tool.url }, program),
    /** Lets this process read and write the tool's database through the server's own models. */
    connect: () => connect(`${process.env.PLAYPROOF_TEST_MONGODB}/${database}`),
  };
  await tool.start();
  return tool;
}

/** One tool for a whole test file. The object is filled in before the first test. */
export function useTool(overrides = {}, findProgram = async () => PLAYPROOF) {
  const holder = Object.create(null);
  beforeAll(async () => {
    Object.setPrototypeOf(holder, await startTool(overrides, await findProgram()));
    await holder.connect();
  });
  afterAll(async () => {
    await holder.stop();
    await mongoose.connection.dropDatabase();
    await mongoose.disconnect();
  });
  return holder;
}
