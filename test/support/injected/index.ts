// The seeds and the clock of the servers that a test starts. Outside Jest, as in a benchmark, nothing is injected.
import { spawn } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { randomId } from '../../../server/base/database/ids';
import { packageRoot } from '../../../server/base/package';
import { setDateAhead } from './date.js';
import { seededChance } from './seeded-chance.js';

const PRELOAD = pathToFileURL(path.join(packageRoot, 'test/support/injected/preload.js'));

let [seed, aheadMs] = [null, 0];
/** In the order of their start. */
let servers = [];

/** Every process deals as the first server does. Its secrets are its own, or two would give one learner the same. */
const stateFor = (place) => ({ seed: `${seed}/0`, ownSeed: `${seed}/${place}`, aheadMs });

function tellServers() {
  const told = servers.map(
    (child, place) =>
      child.connected &&
      new Promise((resolve) => {
        const done = () => resolve(void child.off('message', done).off('disconnect', done));
        child.on('message', done).on('disconnect', done);
        child.send(stateFor(place), (error) => error && done());
      }),
  );
  return Promise.all(told);
}

/** The flags that give a new Node process the test's seed, and its clock as it is now. */
export function preloadFlags(place = fixtureId('command')) {
  const query = new URLSearchParams({ start: JSON.stringify(stateFor(place)) });
  return seed === null ? [] : ['--import', `${PRELOAD}?${query}`];
}

function spawnNode(args, options, openFiles) {
  if (!openFiles) return spawn(process.execPath, args, options);
  return spawn(
    '/bin/sh',
    ['-c', `ulimit -n ${openFiles} && exec "$0" "$@"`, process.execPath, ...args],
    options,
  );
}

/**
 * Runs Node with `args`, as a process that follows later changes of the seed and the clock too. `openFiles` lowers its
 * limit on those.
 */
export function spawnServer(args, env, openFiles) {
  if (seed === null) return spawnNode(args, { env }, openFiles);
  const stdio = ['pipe', 'pipe', 'pipe', 'ipc'];
  servers.push(spawnNode([...preloadFlags(servers.length), ...args], { env, stdio }, openFiles));
  return servers.at(-1);
}

/** What is dealt from now on follows from `name`, and from who it is dealt to. */
export async function dealFrom(name) {
  seed = name;
  servers = servers.filter((child) => child.connected);
  await tellServers();
}

/** An id for something that a test sets up. Deals follow from such ids, so they are the same in every run. */
export const fixtureId = (kind) => (seed === null ? randomId() : seededChance(seed).secret(kind));

/**
 * Moves the clocks of the servers, and of this process with its LMSs, for the rest of the test file.
 * MongoDB's clock and the pages' do not move, and no timer fires early.
 */
export async function passTime(ms) {
  setDateAhead((aheadMs += ms));
  await tellServers();
}
