// A teacher at one server, and learners' pages at another, which listen with the browser's own code.
import mongoose from 'mongoose';
import { Presences } from '../../server/features/races/model';
import { passTime } from '../support/injected';
import { launch } from '../support/launch';
import { USER, startLms, stopEveryLms } from '../support/lms';
import { followAs, newsChannel, startInterferingProxy } from '../support/news';
import { launchPlayer } from '../support/player';
import { useTool } from '../support/tool';
import { eventually } from '../support/wait';
import { except, openLesson, storedAttempt } from './assessment/support';
import { CONFIRM, erasuresFinish } from './privacy-steps';
import { addRaceActivity, launchClass } from './races-steps';

const MINUTE_MS = 60_000;

const tool = useTool();
let lms, second;
const stops = [];
beforeAll(async () => ([lms, second] = await Promise.all([startLms(tool), tool.another()])));
afterEach(async () => {
  for (const stop of stops.splice(0).reverse()) await stop();
});
afterAll(() => Promise.all([stopEveryLms(), second.stop()]));

/** Resolves once the page has its first news. */
async function openPage({ client, id }, { url = second.url, races = false } = {}) {
  const [heard, troubles] = [[], []];
  const stop = followAs(client, newsChannel(id, races), {
    url,
    onNews: (news) => heard.push(news),
    onTrouble: (trouble) => troubles.push(trouble),
  });
  stops.push(stop);
  const hears = (signals, rest = {}) =>
    eventually(() => expect(heard.at(-1)).toMatchObject({ signals, ...rest }));
  await hears({});
  return { heard, troubles, hears, stop };
}

const pause = (teacher, paused = true) => teacher.ok('PUT', '/lesson/pause', { paused });

test.each(['passes', 'buffers', 'forbids'])(
  'a pause and its end arrive behind a proxy that %s streams',
  async (manner) => {
    const { teacher, player } = await openLesson(lms);
    const proxy = await startInterferingProxy(second.url, manner);
    stops.push(proxy.stop);
    const page = await openPage(player, proxy);
    for (const paused of [true, false]) {
      await pause(teacher, paused);
      await page.hears({ paused });
    }
    expect(page.heard.map(({ signals }) => signals.paused)).toEqual([false, true, false]);
    expect(page.troubles).toEqual([]);
    // One stream, and then a poll for each piece of news and one that is held.
    await eventually(() => expect(proxy.paths).toHaveLength(manner === 'passes' ? 1 : 5));
  },
);

test('a notice reaches its own learner only, and another class hears nothing', async () => {
  const [{ activity, teacher, player }, other] = [await openLesson(lms), await openLesson(lms)];
  const players = [player, await launchPlayer(activity, USER.otherStudent), other.player];
  const [own, classmate, stranger] = await Promise.all(players.map((one) => openPage(one)));
  await except(teacher, player, { extraMinutes: 5 });
  await own.hears({ notices: 1 });
  await teacher.ok('PUT', '/lesson/post-test', { called: true });
  await own.hears({ postCall: 'later', notices: 1 });
  await classmate.hears({ postCall: 'now', notices: 0 });
  expect(stranger.heard).toHaveLength(1);
});

test('a notice that was stored but not announced, as after a crash, still arrives', async () => {
  const { teacher, player } = await openLesson(lms);
  const page = await openPage(player);
  const { db } = mongoose.connection;
  const validate = (validator) => db.command({ collMod: 'activities', validator });
  const { activity } = await storedAttempt(player);
  await validate({ $nor: [{ _id: activity, signalsVersion: { $exists: true } }] });
  await except(teacher, player, { extraMinutes: 5 });
  expect((await storedAttempt(player)).progress.notices).toBe(1);
  expect(page.heard).toHaveLength(1);
  await validate({});
  await page.hears({ notices: 1 });
});

test('while nothing changes, a server reads activities and no attempt', async () => {
  const { activity, player } = await openLesson(lms);
  await Promise.all([player, await launchPlayer(activity, USER.otherStudent)].map((one) => openPage(one)));
  const { db } = mongoose.connection;
  const reads = (find, field) =>
    db.collection('system.profile').countDocuments({
      'command.find': find,
      [`command.projection.${field}`]: 1,
    });
  await db.command({ profile: 2 });
  stops.push(() => db.command({ profile: 0 }));
  await eventually(async () => expect(await reads('activities', 'signalsVersion')).toBeGreaterThan(1));
  expect(await reads('attempts', 'learner')).toBe(0);
});

test('the reply to a batch carries the signals that its server has heard', async () => {
  const { teacher, player } = await openLesson(lms, { tests: false });
  const page = await openPage(player, tool);
  await pause(teacher);
  await page.hears({ paused: true });
  const reply = await player.client.ok('POST', `${player.path}/batches`, player.start('1').seal());
  expect(reply.signals).toEqual(page.heard.at(-1).signals);
  expect(reply.signals.version).toBeGreaterThan(page.heard[0].signals.version);
});

describe('pages that listen for a race', () => {
  async function openClass() {
    const activity = await addRaceActivity(lms, 3);
    const [players, teacher] = [await launchClass(activity), await launch(activity, USER.teacher)];
    const pages = await Promise.all(players.map((player, i) => openPage(player, { races: i < 2 })));
    const expectFree = (count) =>
      eventually(async () => expect((await teacher.ok('GET', '/class-races')).free).toBe(count));
    await expectFree(2);
    const { activity: id, learner } = await storedAttempt(players[0]);
    return { activity: id, learner, teacher, pages, expectFree };
  }

  test('are present with no heartbeat, in one record, and are called to their room', async () => {
    const { activity, teacher, pages } = await openClass();
    expect(await Presences.countDocuments({ activity })).toBe(1);
    const { races } = await teacher.ok('POST', '/class-races', { size: 2 });
    for (const page of pages.slice(0, 2)) await page.hears({}, { room: races[0].id });
    await teacher.ok('DELETE', '/class-races');
    await pages[0].hears({}, { room: null });
    expect(pages[2].heard.some((news) => 'room' in news)).toBe(false);
  });

  test('are absent once they close', async () => {
    const { pages, expectFree } = await openClass();
    pages[0].stop();
    await expectFree(1);
  });

  test('do not bring back a learner who is erased, whose stream ends', async () => {
    const { activity, learner, teacher, pages, expectFree } = await openClass();
    await teacher.ok('POST', `/privacy/learners/${learner}/erase`, CONFIRM);
    await erasuresFinish();
    await expectFree(1);
    expect(await Presences.exists({ activity, learner })).toBeNull();
    await pause(teacher);
    await eventually(() => expect(pages[0].troubles).toMatchObject([{ status: 401 }]));
    await pages[1].hears({ paused: true });
  });
});

test('time alone ends a pause, extra minutes and the call, and a stream ends with its session', async () => {
  const { activity, teacher, player } = await openLesson(lms, { lesson: { minutes: 45 } });
  await except(teacher, player, { extraMinutes: 40 });
  await teacher.ok('PUT', '/lesson/post-test', { called: true });
  await pause(teacher);
  const page = await openPage(player);
  await page.hears({ paused: true, postCall: 'later' });
  for (const [minutes, postCall] of [
    [31, 'later'],
    [10, 'now'],
    [45, 'none'],
  ]) {
    await passTime(minutes * MINUTE_MS);
    await page.hears({ paused: false, postCall });
  }
  expect(page.troubles).toEqual([]);

  const later = await launch(activity, USER.teacher);
  await passTime(40 * MINUTE_MS);
  await pause(later);
  await eventually(() => expect(page.troubles).toMatchObject([{ status: 401 }]));
  expect(page.heard.at(-1).signals.paused).toBe(false);
});
