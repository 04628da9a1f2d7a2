// A backup is read part by part, and between the parts a class does whatever could make it disagree with itself.
import mongoose from 'mongoose';
import { Activities } from '../../../server/core/activities/model';
import { readLog } from '../../../server/core/attempts/log';
import { Attempts, Log } from '../../../server/core/attempts/model';
import { copyDatabase } from '../../../server/features/backup/copy';
import { KIND, formatPart, parsePart } from '../../../server/features/backup/file';
import { restoreDatabase } from '../../../server/features/backup/restore';
import { Grades } from '../../../server/core/grades/model';
import { Platforms } from '../../../server/lms/platforms';
import { eraseExpired } from '../../../server/features/privacy/erase';
import { Rooms } from '../../../server/features/races/model';
import { expectGrade, expectOutbox, rowOf } from '../../support/grades';
import { addActivity, requestsTo, startLms, stopEveryLms } from '../../support/lms';
import { logEntries } from '../../support/logs';
import { launchPlayer } from '../../support/player';
import { useTool } from '../../support/tool';
import { eventually } from '../../support/wait';
import { addRaceActivity, launchClass, openRoom } from '../races-steps';
import { rebuild } from '../../support/projector';
import { digestsOf } from '../../../server/web/app/digests';

const tool = useTool();
afterAll(stopEveryLms);

/** MongoDB's first reply to a query has 101 documents, so the reader stops somewhere inside a log this long. */
const LONG_LOG = 110;
const THIRD = 33.33;

async function logOf({ id }) {
  const entries = [];
  for await (const entry of readLog(id)) entries.push(entry);
  return entries;
}
const stored = ({ id }) => Attempts.findById(id).lean();
const gradeOf = ({ id }) => Grades.findOne({ attempt: id }).lean();
const keys = async () => (await fetch(`${tool.url}/lti/keys`)).json();

let lms, before, parts, racer;
const players = {};

async function addPlayer(name) {
  const activity = await addActivity(lms, { options: { levels: [1], minTarget: 40 } });
  return (players[name] = Object.assign(await launchPlayer(activity), { activity }));
}

async function erase(player) {
  const { course, learner } = await stored(player);
  await eraseExpired({ course, learners: [learner] }, new Date());
}

async function earn(player, score) {
  await player.win('1');
  await expectOutbox(player, { score, state: 'delivered' });
}

/** What happens just before each collection is read. */
const MEANWHILE = {
  async attempts() {
    // The reader has passed the racer's first room, and has yet to reach their second.
    await racer.room.post(0, 'leave');
    const { id } = await openRoom([racer]);
    const second = await Rooms.collection.findOne({ _id: id });
    parts.push(formatPart(KIND.document, { ...second, code: racer.room.code }));
    racer.secondRoom = id;
  },
  async log() {
    await earn(players.aheadOfSummary, 66.67);
    await earn(await addPlayer('newcomer'), THIRD);
    await erase(players.erased);
    await erase(players.begunAgain);
    await (await launchPlayer(players.begunAgain.activity)).start('1').move('small').send();
  },
  grades: () => earn(players.aheadOfLog, 66.67),
  async activities() {
    const { activity } = await stored(players.regraded);
    const edit = { 'settings.options.levels': [1, 2], editedAt: new Date(), pending: new Date() };
    await Activities.updateOne({ _id: activity }, edit);
    await eventually(async () => expect(await Activities.exists({ pending: edit.pending })).toBeNull());
  },
};

async function letSweeperPack(player) {
  await Attempts.updateOne({ _id: player.id }, { packAt: new Date() });
  await eventually(async () => expect(await Log.countDocuments({ attempt: player.id })).toBe(1));
}

beforeAll(async () => {
  lms = await startLms(tool);
  const names = ['resting', 'packed', 'aheadOfSummary', 'aheadOfLog', 'erased', 'begunAgain', 'regraded'];
  await Promise.all(names.map(async (name) => earn(await addPlayer(name), THIRD)));
  await players.packed.start('1').send();
  while (players.packed.batches < LONG_LOG) await players.packed.move('pop').send();
  [racer] = await launchClass(await addRaceActivity(lms, 1));
  racer.room = await openRoom([racer]);

  before = { platforms: await Platforms.find().sort('_id').lean(), keys: await keys(), logs: {} };
  for (const name of names) before.logs[name] = await logOf(players[name]);
  before.grade = await gradeOf(players.resting);

  parts = [];
  let readingLog = false;
  for await (const part of copyDatabase()) {
    if (readingLog) await letSweeperPack(players.packed);
    const name = part.kind === KIND.collection && parsePart(part).name;
    readingLog = name === 'log';
    await MEANWHILE[name]?.();
    parts.push(part);
  }

  await tool.stop();
  await mongoose.connection.dropDatabase();
  await restoreDatabase({ header: parsePart(parts[0]), parts: parts.slice(1) }, digestsOf);
});

describe('before any server has run on the restored database', () => {
  test.each(['resting', 'packed', 'aheadOfSummary', 'aheadOfLog', 'regraded'])(
    'the learner who was %s has every earlier move, and a summary that is level with the log',
    async (name) => {
      const attempt = await stored(players[name]);
      expect((await logOf(players[name])).slice(0, before.logs[name].length)).toEqual(before.logs[name]);
      expect(attempt).toEqual(await rebuild(attempt));
    },
  );

  test('a log that was packed as it was read is stored once', async () => {
    const copied = parts.map(parsePart).filter(({ attempt, at }) => at && attempt === players.packed.id);
    expect([copied[0].position, copied.at(-1).first]).toEqual([1, 1]);
    expect(copied.length).toBeLessThan(LONG_LOG);
    expect(await Log.countDocuments({ attempt: players.packed.id })).toBe(1);
  });

  test('each grade is the one that its log earns', async () => {
    expect(await gradeOf(players.resting)).toEqual(before.grade);
    expect(await gradeOf(players.aheadOfSummary)).toMatchObject({ score: 66.67, state: 'delivered' });
    expect(await gradeOf(players.aheadOfLog)).toMatchObject({ score: THIRD, state: 'waiting' });
  });

  test.each(['newcomer', 'erased', 'begunAgain'])('no part of an attempt is left of: %s', async (name) => {
    const player = players[name];
    expect([await stored(player), await logOf(player), await gradeOf(player)]).toEqual([null, [], null]);
  });

  test('a learner and a code are each in one room', async () => {
    const held = await Rooms.distinct('_id', { holds: { $exists: true } });
    const named = await Rooms.distinct('_id', { code: racer.room.code });
    expect([held, named, await Rooms.countDocuments()]).toEqual([[racer.secondRoom], [racer.secondRoom], 2]);
  });
});

describe('once a server runs on it', () => {
  beforeAll(async () => {
    lms.requests = [];
    await tool.start();
  });

  test('the registration and the keys are the same', async () => {
    expect([await Platforms.find().sort('_id').lean(), await keys()]).toEqual([
      before.platforms,
      before.keys,
    ]);
  });

  test('every grade is held, old or new, and everyone is told why, until they are released', async () => {
    const { activity } = players.packed;
    const [returning, newcomer] = [
      await launchPlayer(activity),
      await launchPlayer(players.newcomer.activity),
    ];
    await returning.win('1');
    await newcomer.win('1');
    await expectOutbox(players.regraded, { score: 16.67, state: 'waiting' });
    await expectOutbox(newcomer, { score: THIRD, state: 'waiting' });
    expect((await rowOf(activity, returning)).delivery).toMatchObject({
      state: 'waiting',
      reason: expect.stringContaining('restored from a backup'),
    });
    expect((await tool.cli('doctor')).stdout).toMatch(/FAIL +Grades: held.*\n.*npx playproof grades release/);
    expect(requestsTo(lms, '/scores')).toEqual([]);

    expect((await tool.cli('grades', 'release')).stdout).toBe(
      'Grades are released. Waiting to be sent: 4.\n',
    );
    await expectGrade(activity, 66.67);
    await expectGrade(players.regraded.activity, 16.67);
    expect(
      logEntries(tool.log)
        .slice(-2)
        .map(({ msg }) => msg),
    ).toEqual(['grades are held after a restore', 'grades are released']);
  });
});
