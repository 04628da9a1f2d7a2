import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import mongoose from 'mongoose';
import { Attempts, valuesOf } from '../../../server/core/attempts';
import { Members } from '../../../server/core/courses';
import { addVersion, valuesOfVersion } from '../../../server/core/values';
import { freeze, hashOf, Studies } from '../../../server/features/studies';
import { calibrate } from '../../../server/features/calibration';
import { copyCourse, linksOf } from '../../../server/sandbox/store';
import { gameOf } from '../../../shared/games';
import { STATED_VALUES, addAnswer, chanceOf } from '../../../shared/learner';
import { createRandom } from '../../../shared/random';
import { makeTempDir, removeDir } from '../../support/database';
import { launch } from '../../support/launch';
import { USER, addActivity, startLms, stopEveryLms } from '../../support/lms';
import { itemsOf, launchPlayer, simulated } from '../../support/player';
import { projected } from '../../support/projector';
import { addStudy, addStudyActivity, enrol, stranger } from '../../support/study';
import { PLAYPROOF, cleanEnv, runCli, useTool } from '../../support/tool';
import { storedOf } from './support';

const tool = useTool({ PLAYPROOF_PASSPHRASE: 'five random words go here' });
let folder;
beforeAll(async () => (folder = await makeTempDir()));
afterAll(() => Promise.all([stopEveryLms(), removeDir(folder)]));

const SEVENS = { game: 'grandprix', tests: true, options: { tables: [7] } };
const runCalibrate = ({ platform }) => tool.cli('calibrate', platform._id);
const versionOf = async (player) => (await storedOf(player)).opening.values;

/** A simulated learner takes the pre-test. `truth` gives their chance at an item. */
async function sit(activity, number, truth) {
  const player = await launchPlayer(activity, USER.student, stranger(`learner-${number}`));
  const [random, record] = [createRandom(number), new Map()];
  (await itemsOf(player.id, 'pre')).forEach((question, index) => {
    const item = gameOf(player.progress.settings).itemAsked(question);
    const correct = item !== null && random.next() < truth(item, record);
    if (item) addAnswer(STATED_VALUES, record, { ...item, correct, atMs: 0 });
    player.add({
      type: 'answer',
      form: 'pre',
      index,
      text: correct ? String(question.key) : null,
      elapsedMs: 3000,
    });
  });
  await player.post();
  return player;
}
const sitClass = (activity, size, truth) =>
  Promise.all(Array.from({ length: size }, (_, i) => sit(activity, i, truth)));

async function copyOf({ lms, course }) {
  const copy = await copyCourse(course);
  return { lms, course: copy, link: (await linksOf(copy._id))[0] };
}

test('where the stated values are true, they stay', async () => {
  const lms = await startLms(tool);
  await sitClass(await addActivity(lms, SEVENS), 40, (item, record) =>
    chanceOf(STATED_VALUES, record, item, 0),
  );
  expect(await runCalibrate(lms)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Learners: 40\.[^]*Refitted[^]*Nothing has changed/),
  });
  expect(await versionOf(await launchPlayer(await addActivity(lms)))).toBeUndefined();
});

test('where they are false, 30 real learners give new values, which only what is new gets', async () => {
  const [lms, otherLms] = await Promise.all([startLms(tool), startLms(tool)]);
  const [old, frozen] = [await addActivity(lms, SEVENS), await addStudy()];
  await enrol(await addStudyActivity(lms, frozen), USER.student);
  const registered = await addStudy();
  await freeze(registered, 1);
  const truth = ({ item }) => (item.startsWith('written:') ? 0.1 : 0.95);
  const players = await sitClass(old, 31, truth);
  await simulated(players[0]);
  const { learner, course } = await storedOf(players[1]);
  await Members.updateOne({ learner, course }, { tester: true });
  expect(await calibrate(lms.platform._id)).toMatchObject({ learners: 29, items: 0, trial: null });
  expect((await tool.cli('calibrate')).stderr).toContain('Name the platform');

  await sit(old, 31, truth);
  expect((await runCalibrate(lms)).stdout).toMatch(/Log loss is \d+\.\d% lower.*\nKept as version 1/);
  const first = `${lms.platform._id}/1`;
  const values = await valuesOfVersion(first);
  const written = [...values.items].filter(([item]) => item.startsWith('written:'));
  expect(Math.max(...written.map(([, change]) => change))).toBeLessThan(0);
  expect(written.length).toBeGreaterThan(0);
  expect(values.items.has('7x8')).toBe(false);
  expect(await calibrate(lms.platform._id)).toMatchObject({ present: 1, trial: { isBetter: false } });

  const [fresh, later] = [await addActivity(lms, SEVENS), await addStudy()];
  await launch(fresh, USER.teacher);
  await enrol(await addStudyActivity(lms, later), USER.student);
  await enrol(await addStudyActivity(lms, registered), USER.student);
  await addVersion(lms.platform._id, 2, { weights: STATED_VALUES.weights, skills: [], items: [] });
  const cases = [
    [() => launchPlayer(old), undefined],
    [async () => launchPlayer(await copyOf(old)), undefined],
    [async () => enrol(await addStudyActivity(lms, frozen), USER.otherStudent), undefined],
    [async () => launchPlayer(await addActivity(otherLms)), undefined],
    [() => launchPlayer(fresh), first],
    [async () => launchPlayer(await copyOf(fresh)), first],
    [async () => enrol(await addStudyActivity(otherLms, later), USER.otherStudent), first],
    [async () => enrol(await addStudyActivity(lms, registered), USER.otherStudent), first],
    [async () => launchPlayer(await addActivity(lms)), `${lms.platform._id}/2`],
  ];
  const versions = [];
  for (const [open] of cases) versions.push(await versionOf(await open()));
  expect(versions).toEqual(cases.map(([, version]) => version));

  const newcomer = await sit(fresh, 99, truth);
  await projected();
  const stored = await storedOf(newcomer);
  expect(await valuesOf(stored)).toBe(values);
  const [, , , expected] = JSON.parse(stored.share.pre).find(([key]) => key.startsWith('item:written:'));
  expect(expected).toBeLessThan(0.35);

  const [file, name] = [path.join(folder, 'backup'), `${tool.database}-restored`];
  const env = { ...tool.env, MONGODB_URL: `${process.env.PLAYPROOF_TEST_MONGODB}/${name}` };
  expect((await tool.cli('backup', '--out', file)).code).toBe(0);
  expect((await runCli(env, ['restore', file])).code).toBe(0);
  const restored = mongoose.connection.getClient().db(name);
  const [kept, brought] = await Promise.all([
    Studies.findById(registered._id).lean(),
    restored.collection('studies').findOne({ _id: registered._id }),
  ]);
  expect([hashOf(brought), hashOf(kept)?.length]).toEqual([hashOf(kept), 64]);
  await restored.collection('attempts').updateMany({}, { $unset: { share: 1 } });
  expect((await runCli(env, ['rebuild'])).code).toBe(0);
  const sharesIn = (attempts) =>
    attempts
      .find({ _id: { $in: [newcomer.id, players[2].id] } }, { projection: { share: 1 }, sort: '_id' })
      .toArray();
  expect(await sharesIn(restored.collection('attempts'))).toEqual(await sharesIn(Attempts.collection));
  await restored.dropDatabase();
});

test('predict needs no database, keeps its figures off the rows, and is quiet when its reader leaves', async () => {
  const [answers, json] = ['answers.csv', 'figures.json'].map((name) => path.join(folder, name));
  await writeFile(answers, `learner,item,skill,correct\n${'a,7x8,times,1\nb,7x8,times,0\n'.repeat(5000)}`);
  const args = ['predict', answers, '--train', answers];
  const refused = await runCli({}, [...args, '--json', answers]);
  expect(refused).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('holds your answers'),
  });
  const { stdout, stderr } = await runCli({ MONGODB_URL: 'none' }, args);
  expect(stdout).toMatch(
    /^learner,item,skill,correct,p\n(a,7x8,times,1,0\.99\d+\nb,7x8,times,0,0\.00\d+\n){5000}$/,
  );
  expect(stderr).toContain('AUC: 1.0000');

  const child = spawn(process.execPath, [PLAYPROOF, ...args, '--json', json], { env: cleanEnv() });
  child.stdout.destroy();
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
  expect(JSON.parse(await readFile(json, 'utf8'))).toMatchObject({ auc: 1, test: { rows: 10_000 } });
});
