// Each kind of database gives its `url`, its processes, and the faults that it can suffer, by name.
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually } from '../support/wait';
import { PATIENCE_MS, startMongo } from './mongo-process';

const DATABASE = 'playproof';
const POLL_MS = 300;
/** A fifth of MongoDB's usual wait before an election, so that a run holds many. */
const SET_SETTINGS = {
  electionTimeoutMillis: 2000,
  heartbeatIntervalMillis: 500,
  catchUpTimeoutMillis: 2000,
};

const each = (members, action) => Promise.all(members.map((member) => member[action]()));

async function killAndRestart(...members) {
  await each(members, 'kill');
  await sleep(1500);
  await each(members, 'start');
}

/** Waits until every member is a primary or a secondary, and gives them with the primary first. */
function settled(members) {
  return eventually(async () => {
    const hellos = await Promise.all(members.map((member) => member.admin({ hello: 1 })));
    const primaries = members.filter((_, i) => hellos[i].isWritablePrimary);
    const secondaries = members.filter((_, i) => hellos[i].secondary);
    if (primaries.length === 1 && secondaries.length === members.length - 1)
      return [...primaries, ...secondaries];
    await sleep(POLL_MS);
    throw new Error(
      `The replica set has not settled. See ${members.map(({ logFile }) => logFile).join(', ')}.`,
    );
  }, PATIENCE_MS);
}

function elected(members) {
  return eventually(async () => {
    const hellos = await Promise.all(members.map((member) => member.admin({ hello: 1 })));
    if (hellos.some((hello) => hello.isWritablePrimary)) return;
    await sleep(POLL_MS);
    throw new Error('No new primary was elected.');
  }, PATIENCE_MS);
}

async function startSet(folder, name, size, role = []) {
  const start = () => startMongo(folder, 'mongod', ['--replSet', name, '--oplogSize', '200', ...role]);
  const members = await Promise.all(Array.from({ length: size }, start));
  const config = { _id: name, members: members.map(({ host }, _id) => ({ _id, host })) };
  await members[0].admin({ replSetInitiate: { ...config, settings: SET_SETTINGS } });
  await settled(members);
  return members;
}

async function lone(folder) {
  const mongod = await startMongo(folder, 'mongod');
  return {
    url: `mongodb://${mongod.host}/${DATABASE}`,
    processes: [mongod],
    faults: { 'mongod killed and restarted': () => killAndRestart(mongod) },
  };
}

async function replicaSet(folder) {
  const members = await startSet(folder, 'set', 3);
  const onSet = (fault) => async () => {
    await fault(...(await settled(members)));
    await settled(members);
  };
  return {
    url: `mongodb://${members.map(({ host }) => host)}/${DATABASE}?replicaSet=set`,
    processes: members,
    /** MongoDB's own count. */
    elections: async () =>
      Number((await (await settled(members))[0].admin({ replSetGetStatus: 1 })).term) - 1,
    faults: {
      'primary killed, another elected': onSet(async (primary, ...others) => {
        await primary.kill();
        await elected(others);
        await primary.start();
      }),
      'primary made to step down': onSet(async (primary, ...others) => {
        // It may have lost its place since it was found.
        await primary
          .admin({ replSetStepDown: 3, secondaryCatchUpPeriodSecs: 1, force: true })
          .catch(() => {});
        await elected([primary, ...others]);
      }),
      // What the primary takes while it is alone is rolled back, so none of it may have been acknowledged.
      'primary left alone, killed, rolled back': onSet(async (primary, ...others) => {
        await each(others, 'kill');
        await sleep(1500);
        await primary.kill();
        await each(others, 'start');
        await elected(others);
        await primary.start();
      }),
      'primary frozen, another elected': onSet(async (primary, ...others) => {
        primary.signal('SIGSTOP');
        await elected(others).finally(() => primary.signal('SIGCONT'));
      }),
      'every mongod killed and restarted': onSet(killAndRestart),
    },
  };
}

async function sharded(folder) {
  const [[config], [a], [b]] = await Promise.all([
    startSet(folder, 'config', 1, ['--configsvr']),
    startSet(folder, 'a', 1, ['--shardsvr']),
    startSet(folder, 'b', 1, ['--shardsvr']),
  ]);
  const mongos = await startMongo(folder, 'mongos', ['--configdb', `config/${config.host}`]);
  const shards = { a, b };
  for (const [name, { host }] of Object.entries(shards)) await mongos.admin({ addShard: `${name}/${host}` });
  await mongos.admin({ enableSharding: DATABASE, primaryShard: 'a' });
  const restart = (member) => () => killAndRestart(member).then(() => settled([member]));
  return {
    url: `mongodb://${mongos.host}/${DATABASE}`,
    processes: [mongos, config, a, b],
    shards,
    faults: {
      'primary shard killed and restarted': restart(a),
      'other shard killed and restarted': restart(b),
      'config server killed and restarted': restart(config),
      'mongos killed and restarted': () => killAndRestart(mongos),
    },
  };
}

export const CLUSTERS = { 'replica-set': replicaSet, sharded, lone };
