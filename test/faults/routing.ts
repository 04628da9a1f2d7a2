import { setTimeout as sleep } from 'node:timers/promises';
import mongoose from 'mongoose';
import { SHARD_KEYS } from '../../server/base/database/shard';
import { games } from '../../shared/games';
import { launch } from '../support/launch';
import { collectionOf, profiled, shapeOf } from '../support/profiler';
import { addClass, studentsOf } from './school';
import { createTraps } from './traps';

export const SERVER_NAME = 'playproof-server';
/** Long enough to see all that a server does unasked. */
const IDLE_MS = 12_000;
/** The learner's other lessons and terms may be on any shard. A lesson here is opened twice, and looks for both. */
const OTHERS = { name: 'other attempts', most: 4 };

/** What each shard's own profiler saw the servers do during `job`. */
async function operationsDuring(shards, job) {
  const [[shard, member], ...others] = Object.entries(shards);
  let later = [];
  const rest = async () =>
    others.length > 0 ? (later = await operationsDuring(Object.fromEntries(others), job)) : job();
  const seen = await member.direct((client) => profiled(client.db(mongoose.connection.name), rest));
  const own = seen.filter(({ appName }) => appName === SERVER_NAME);
  return [...own.map((operation) => ({ ...operation, shard })), ...later];
}

async function wholeLesson(student) {
  await student.attend(AbortSignal.timeout(8000), createTraps());
  const client = await launch(student.activity, student.user);
  for (const page of ['', '/news', '/result']) await client.ok('GET', `/attempts/${student.attempt}${page}`);
}

/**
 * Students take a whole lesson, one at a time, until every game and every shard has had one. Gives, for each,
 * how many operations reached each collection on each shard. What idle servers also do is left out, unless
 * it names the attempt.
 */
export async function measureRouting(shards, lms, seed) {
  const idle = new Set((await operationsDuring(shards, () => sleep(IDLE_MS))).map(shapeOf));
  const [learners, problems, homes] = [[], [], new Set()];
  const names = Object.keys(games);
  for (let i = 0; i < names.length || (homes.size < Object.keys(shards).length && i < 20); i++) {
    const game = names[i % names.length];
    const [student] = studentsOf(await addClass(lms, game), game, seed + i);
    const operations = (await operationsDuring(shards, () => wholeLesson(student))).filter(
      (operation) =>
        !idle.has(shapeOf(operation)) || JSON.stringify(operation.command).includes(student.attempt),
    );
    const reached = {};
    for (const operation of operations) {
      const isForOthers = operation.command.filter?._id?.$ne === student.attempt;
      const counts = (reached[isForOthers ? OTHERS.name : collectionOf(operation)] ??= {});
      counts[operation.shard] = (counts[operation.shard] ?? 0) + 1;
    }
    const own = new Set(
      Object.keys(SHARD_KEYS).flatMap((collection) => Object.keys(reached[collection] ?? {})),
    );
    if (own.size !== 1) problems.push(`${student.attempt}: its attempt and log took ${own.size} shards`);
    const looks = Math.max(0, ...Object.values(reached[OTHERS.name] ?? {}));
    if (looks > OTHERS.most) problems.push(`${student.attempt}: it looked for other attempts ${looks} times`);
    problems.push(...student.troubles);
    homes.add([...own][0]);
    learners.push({ game, reached });
  }
  if (homes.size < Object.keys(shards).length) problems.push('one shard had every learner');
  return { learners, problems };
}
