import mongoose from 'mongoose';
import { receiveBatch } from '../../server/core/lessons/batches';
import { Attempts, Log } from '../../server/core/attempts/model';
import { launch } from '../support/launch';
import { USER, addActivity, startLms, stopEveryLms } from '../support/lms';
import { launchPlayer } from '../support/player';
import { useTool } from '../support/tool';
import { Grades } from '../../server/core/grades/model';
import { digestOf } from '../../server/features/insights/digest';
import { addClass } from '../bench/dashboard-class';
import { expectGrade, expectOutbox } from '../support/grades';
import { collectionOf, profiled } from '../support/profiler';
import { projected, rebuild } from '../support/projector';
import { eventually } from '../support/wait';

// A variable that is no longer read must not stop a server.
const tool = useTool({ PLAYPROOF_BUSY_LEARNERS: '0' });
let lms;
beforeAll(async () => (lms = await startLms(tool)));
afterAll(stopEveryLms);

const FAR_TARGETS = { options: { levels: [1], minTarget: 40 } };
const stored = ({ id }) => Attempts.findById(id).lean();
const erase = async ({ id }) => [
  await Attempts.deleteOne({ _id: id }),
  await Log.deleteMany({ attempt: id }),
];
const pendingIn = ({ id }) => Log.countDocuments({ attempt: id, pending: { $exists: true } });

/** The summary and the digest are what the log gives. */
async function expectLevel(player) {
  await projected(player);
  const { digest, ...attempt } = await Attempts.findById(player.id, '+digest').lean();
  expect(attempt.batches).toBe(player.batches);
  expect(attempt).toEqual(await rebuild(attempt));
  expect(JSON.parse(digest)).toEqual(digestOf(attempt));
}

/** Has MongoDB refuse every change to these players' summaries, until the function that it gives is called. */
async function refuseSummaries(...players) {
  const validate = (validator) => mongoose.connection.db.command({ collMod: 'attempts', validator });
  await validate({ _id: { $nin: players.map(({ id }) => id) } });
  return () => validate({});
}

async function playerInLevel(activity) {
  const player = await launchPlayer(activity ?? (await addActivity(lms, FAR_TARGETS)));
  await player.start('1').send();
  await player.move('big').send();
  return player;
}

test('the summary and the grade follow play by themselves', async () => {
  const activity = await addActivity(lms);
  const player = await launchPlayer(activity);
  await player.win('1');
  await expectGrade(activity, 33.33);
  await player.win('1', 2);
  await expectGrade(activity, 100);
  await player.start('1').send();
  await expectLevel(player);
  await expectGrade(activity, 100);
});

test('while a summary cannot be saved, batches are taken, and the learner and the teacher read them', async () => {
  const activity = await addActivity(lms, { tests: true });
  const [player, teacher] = [await launchPlayer(activity), await launch(activity, USER.teacher)];
  await player.takeTest('pre');
  const allow = await refuseSummaries(player);
  for (let i = 0; i < 3; i++) await player.start('1').solve().post();
  expect((await player.view()).progress).toEqual(player.progress);
  expect((await player.result()).score).toBe(100);
  expect((await teacher.ok('GET', `/dashboard/attempts/${player.id}`)).result.score).toBe(100);
  expect([(await stored(player)).batches, await pendingIn(player)]).toEqual([1, 3]);

  await allow();
  await expectLevel(player);
  await expectGrade(activity, 100);
});

test('a dashboard that is asked for right after the replies has every move of the class', async () => {
  const { link, teacher } = await addClass(
    lms,
    {},
    Array.from({ length: 12 }, (_, i) => `Student ${i}`),
  );
  const players = await Promise.all(Array.from({ length: 12 }, (_, i) => launchPlayer(link, 101 + i)));
  for (const score of [33.33, 66.67, 100]) {
    await Promise.all(players.map((player) => player.start('1').solve().post()));
    const { learners } = await teacher.ok('GET', '/dashboard');
    expect(learners.map((row) => row.score)).toEqual(players.map(() => score));
  }
});

test('another server finishes what a killed one left, though the learners never return', async () => {
  const activity = await addActivity(lms);
  const [mover, winner, second] = [await playerInLevel(), await launchPlayer(activity), await tool.another()];
  const allow = await refuseSummaries(mover, winner);
  for (const player of [mover, winner]) player.client.toolUrl = `http://localhost:${second.env.PORT}`;
  for (let i = 0; i < 3; i++) winner.start('1').solve();
  await Promise.all([mover.move('small').post(), winner.post()]);
  await second.stop('SIGKILL');
  expect((await stored(winner)).batches).toBe(0);
  await allow();
  await expectGrade(activity, 100);
  for (const player of [mover, winner]) await expectLevel(player);
});

test('an attempt whose summary cannot be saved holds up none that is projected with it', async () => {
  const activity = await addActivity(lms);
  const [broken, sound] = [await launchPlayer(activity), await launchPlayer(activity, USER.otherStudent)];
  const allow = await refuseSummaries(broken, sound);
  for (const player of [broken, sound]) await player.start('1').solve().post();
  await Log.updateMany({ pending: { $exists: true } }, { pending: new Date() });
  await refuseSummaries(broken);
  await expectGrade(activity, 33.33, USER.otherStudent);
  expect(await pendingIn(broken)).toBe(1);
  await allow();
  await expectLevel(broken);
});

test('a server that is told to stop projects what it has taken', async () => {
  const player = await playerInLevel();
  await player.move('small').post();
  await tool.stop();
  const left = await pendingIn(player).finally(tool.start);
  expect(left).toBe(0);
});

test('what is written for a batch does not grow with the runs', async () => {
  const player = await launchPlayer(await addActivity(lms));
  async function bytesForARun() {
    const operations = await profiled(mongoose.connection.db, () => player.win('1'));
    const updates = operations.filter((one) => one.op === 'update' && collectionOf(one) === 'attempts');
    return JSON.stringify(updates.map(({ command }) => command.u)).length;
  }
  await player.win('1', 3);
  const few = await bytesForARun();
  await player.win('1', 100);
  expect(few).toBeGreaterThan(500);
  expect(await bytesForARun()).toBeLessThan(1.3 * few);
  await expectLevel(player);
});

test('a reply leaves out the runs that the page has, and an older page gets them all', async () => {
  const player = await launchPlayer(await addActivity(lms, { game: 'grandprix', options: {} }));
  for (let i = 0; i < 3; i++) await player.start('race').send();
  expect((await player.start('race').send()).progress.earlierRuns).toHaveLength(1);
  expect(player.progress).toEqual((await player.view()).progress);
  const { progress } = await player.client.ok('POST', `${player.path}/batches`, player.start('race').seal());
  expect(progress.earlierRuns).toHaveLength(4);
});

test('an edit is projected unasked, and the work keeps its date', async () => {
  const activity = await addActivity(lms);
  const [player, teacher] = [await launchPlayer(activity), await launch(activity, USER.teacher)];
  await player.win('1', 3);
  const { workedAt } = await expectOutbox(player, { score: 100 });
  await player.start('1').send();
  const { settings } = await teacher.ok('GET', '/activity');
  await teacher.ok('PUT', '/activity/settings', { ...settings, options: { levels: [1, 2] } });
  await expectOutbox(player, { score: 50, workedAt });
  const { digest } = await Attempts.findById(player.id, 'digest').lean();
  expect(JSON.parse(digest)).toMatchObject({ revision: 2, score: 50 });
});

test('rebuild mends summaries and grades from the logs, and sends only the grade that changed', async () => {
  const activity = await addActivity(lms);
  const [sound, spoilt] = [await launchPlayer(activity), await launchPlayer(activity, USER.otherStudent)];
  for (const player of [sound, spoilt]) await player.win('1', 3);
  const [before] = [
    await expectOutbox(sound, { state: 'delivered' }),
    await expectOutbox(spoilt, { state: 'delivered' }),
  ];
  // Earlier tests' grades may still be on their way.
  await eventually(async () => expect(await Grades.countDocuments({ state: 'waiting' })).toBe(0));
  await Attempts.updateOne({ _id: spoilt.id }, { 'progress.earlierRuns': [], digest: '{}' });
  await Grades.updateOne({ attempt: spoilt.id }, { score: 33.33, deliveredScore: 33.33 });
  await tool.stop();

  const { code, stdout } = await tool.cli('rebuild');
  const [waiting, after] = [
    await Grades.distinct('attempt', { state: 'waiting' }),
    await Grades.findById(before._id).lean(),
  ];
  await tool.start();
  expect([code, stdout]).toEqual([
    0,
    expect.stringContaining('Summaries that differed: 1. Grades that changed: 1.'),
  ]);
  expect(waiting).toEqual([spoilt.id]);
  expect(after).toEqual({ ...before, version: before.version + 1, leasedUntil: after.leasedUntil });
  await expectLevel(spoilt);
  await expectOutbox(spoilt, { state: 'delivered', deliveredScore: 100 });
});

test('rebuild names an attempt whose log is cut short, and leaves it as it is', async () => {
  const player = await playerInLevel();
  const before = await stored(player);
  await Log.deleteOne({ attempt: player.id, position: 2 });
  const { code, stderr } = await tool.cli('rebuild');
  expect([code, stderr]).toEqual([1, expect.stringContaining(`logged above: ${player.id}.`)]);
  expect(await stored(player)).toEqual(before);
  await erase(player);
});

test('two servers that each remember the attempt take its batches in turn', async () => {
  const [player, second] = [await playerInLevel(), await tool.another()];
  for (let i = 0; i < 6; i++) {
    player.client.toolUrl = [`http://localhost:${second.env.PORT}`, tool.url][i % 2];
    await player.move(i % 3 ? 'small' : 'pop').post();
  }
  await second.stop();
  await expectLevel(player);
  expect((await stored(player)).progress.run.state.route).toEqual(player.state.route);
});

test('an attempt in memory takes no batch from anyone else', async () => {
  const activity = await addActivity(lms, FAR_TARGETS);
  const player = await playerInLevel(activity);
  const elsewhere = await addActivity(lms, FAR_TARGETS);
  const batch = player.move('small').seal();
  for (const other of [await launch(activity, USER.otherStudent), await launch(elsewhere)])
    expect((await other.call('POST', `${player.path}/batches`, batch)).body.code).toBe('NO_ATTEMPT');
});

test('an erased attempt is not written again from memory, nor mistaken for the one begun after it', async () => {
  const [activity, gone] = [await addActivity(lms, FAR_TARGETS), await playerInLevel()];
  const before = await playerInLevel(activity);
  await Promise.all([erase(gone), erase(before)]);
  const after = await launchPlayer(activity);
  const post = (player) => player.client.call('POST', `${player.path}/batches`, player.move('small').seal());
  expect([(await post(gone)).body.code, (await post(before)).body.code]).toEqual(['NO_ATTEMPT', 'BATCH_GAP']);

  await after.start('1').send();
  await expectLevel(after);
  expect([await stored(gone), await Log.countDocuments({ attempt: gone.id })]).toEqual([null, 0]);
});

test.each([
  ['by the projector', 0, 'stored'],
  ['at once, by a writer that has stalled', 60_000, 'NO_ATTEMPT'],
])('a batch that raced with an erasure is taken back %s', async (_name, stalledMs, outcome) => {
  const player = await playerInLevel();
  const read = await stored(player);
  await erase(player);
  const receiving = receiveBatch(read, player.move('small').seal(), Date.now() - stalledMs);
  expect(await receiving.then(() => 'stored').catch(({ code }) => code)).toBe(outcome);
  await projected(player);
  expect([await stored(player), await Log.countDocuments({ attempt: player.id })]).toEqual([null, 0]);
});
