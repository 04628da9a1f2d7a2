import { Attempts, Log } from '../../server/core/attempts/model';
import { Rooms } from '../../server/features/races/model';
import { recordRuns } from '../../server/features/races/record';
import { bestMove, isOver, phaseOf, playRace, startRace } from '../../shared/games/grandprix';
import { launch } from '../support/launch';
import { USER, gradebookEntry, startLms, stopEveryLms } from '../support/lms';
import { launchPlayer } from '../support/player';
import { startInterferingProxy } from '../support/news';
import { useTool } from '../support/tool';
import { eventually } from '../support/wait';
import { FIRST_STUDENT, addRaceActivity, follow, launchClass, startRoom } from './races-steps';
import { rebuild } from '../support/projector';

const tool = useTool();
let lms, second;
const stops = [];
beforeAll(async () => ([lms, second] = await Promise.all([startLms(tool), tool.another()])));
afterEach(async () => {
  for (const stop of stops.splice(0).reverse()) await stop();
});
afterAll(() => Promise.all([stopEveryLms(), second.stop()]));

/** A race under way, with every second player on the second server. */
async function newRace(count, settings) {
  const activity = await addRaceActivity(lms, count, settings);
  const players = await launchClass(activity);
  players.forEach(({ client }, seat) => (client.toolUrl = seat % 2 ? second.url : tool.url));
  return Object.assign(await startRoom(players), { activity });
}

const inRound = (round) => (race) => race.round === round;
const liveEntries = ({ id }) => Log.collection.countDocuments({ attempt: id, 'added.level': 'live' });
/** A new version, so that a write which the clock has under way cannot undo this one. */
const setTimes = (room, times) =>
  Rooms.updateOne({ _id: room.id }, { ...times, dueAt: 0, $inc: { version: 1 } });

describe('the referee', () => {
  test('refuses a move out of turn, for another ship or off the dice, and a second answer', async () => {
    const room = await newRace(2);
    const refused = async (move) => (await room.post(0, 'moves', move)).refusal?.refused;
    const { race } = await room.view();
    const answer = bestMove(race, 0);
    const choice = bestMove(playRace(race, answer), 0);
    const [[a], [b]] = race.ships[0].turn.roll;
    const spaces = [1, 2, 3, 4].find((one) => ![a, b, Math.abs(a - b)].includes(one));

    expect(await refused({ ...answer, round: 2 })).toBe('out-of-turn');
    expect(await refused(bestMove(race, 1))).toBe('not-your-seat');
    expect(await refused(choice)).toBe('answer-first');
    expect(await refused({ type: 'stop', seat: 0 })).toBe('no-winner');
    expect(await refused(answer)).toBeUndefined();
    expect(await refused(answer)).toBe('answered');
    expect(await refused({ ...choice, spaces })).toBe('not-on-dice');
    for (const move of [{ type: 'close' }, { type: 'away', seat: 1 }, { type: 'roll', round: 2, rolls: [] }])
      expect((await room.players[0].client.call('POST', `${room.path}/moves`, move)).status).toBe(400);
    expect((await room.stored()).log.slice(1)).toEqual([answer]);

    await room.play([0, 1], inRound(2));
    expect(await refused(answer)).toBe('old-roll');
  });

  test('takes one of many answers sent at once to two servers, and loses none of six players’', async () => {
    const room = await newRace(6);
    const { race } = await room.view();
    const sends = room.players.flatMap(({ client }, seat) =>
      [tool.url, second.url].map((toolUrl, value) => {
        client.toolUrl = toolUrl;
        return room.post(seat, 'moves', { ...bestMove(race, seat), value: 200 + value });
      }),
    );
    expect((await Promise.all(sends)).filter(({ refusal }) => !refusal)).toHaveLength(6);
    const answers = (await room.stored()).log.filter(({ type }) => type === 'answer');
    expect(answers.map(({ seat }) => seat).sort()).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test('gives no new roll for a reload, nor for going away and coming back', async () => {
    const room = await newRace(2);
    const race = await room.play([0, 1], inRound(3));
    const { client } = await launchPlayer(room.activity, FIRST_STUDENT);
    expect(await client.ok('POST', '/races/presence', { room: null })).toEqual({ room: room.id });
    expect((await client.ok('POST', '/races')).race).toEqual(race);

    await room.silence(0);
    await eventually(async () => expect((await room.view()).absence).toBe('offline'));
    await client.ok('POST', '/races/presence', { room: room.id });
    expect(await room.view()).toMatchObject({ absence: null, race });
  });

  test('sends nothing but the race as its log had it then, so no reply reveals a future roll', async () => {
    const room = await newRace(2, { options: { favourMissed: true } });
    const views = [];
    stops.push(follow(room.id, room.players[1].client, { onView: (view) => views.push(view) }));
    await room.play([0, 1], inRound(5));
    await eventually(() => expect(views.at(-1).race.round).toBe(5));
    const replies = room.players.flatMap(({ client }) => client.heard.map((text) => JSON.parse(text)));
    views.push(
      ...replies.map((reply) => (reply.room?.race ? reply.room : reply)).filter((view) => view.race),
    );

    const { log, settings } = await room.stored();
    const states = [startRace({ settings, pilots: ['person', 'person'] })];
    for (const move of log) states.push(playRace(states.at(-1), move));
    expect(views.length).toBeGreaterThan(16);
    for (const { race, ...rest } of views) {
      expect(states).toContainEqual(race);
      expect(Object.keys(rest)).toEqual([
        'id',
        'version',
        'code',
        'names',
        'seat',
        'absence',
        'msLeft',
        'recorded',
      ]);
    }
    expect(log.filter(({ type }) => type === 'roll').map(({ round }) => round)).toEqual([1, 2, 3, 4, 5]);
  });

  test('loses no turn when both servers are killed, and the pages find them again', async () => {
    const room = await newRace(2);
    let seen;
    stops.push(follow(room.id, room.players[1].client, { onView: (view) => (seen = view.race) }));
    const answered = await room.play([0, 1], (race) => race.round === 3 && phaseOf(race, 0) === 'choose');
    await Promise.all([tool.stop('SIGKILL'), second.stop('SIGKILL')]);
    await Promise.all([tool.start(), second.start()]);
    expect((await room.view(1)).race).toEqual(answered);
    const later = await room.play([0, 1], inRound(4));
    await eventually(() => expect(seen).toEqual(later));
  });
});

describe('nobody stalls a race', () => {
  test('not by leaving or by going silent: a bot stands in, and hands back on return', async () => {
    const room = await newRace(3);
    await room.post(2, 'leave');
    await room.silence(1);
    await eventually(async () => expect((await room.play([0], inRound(4))).round).toBe(4));

    await room.keepPresent();
    const { ships, round } = await room.play([0]);
    expect([round, ...ships.map(({ away }) => away), ...ships.map(({ botAnswers }) => botAnswers)]).toEqual([
      4,
      false,
      false,
      true,
      0,
      3,
      3,
    ]);
    expect((await room.post(2, 'back')).absence).toBe('left');
    expect(isOver(await room.play([0, 1]))).toBe(true);
  });

  test('not by sitting idle with the page open', async () => {
    const room = await newRace(2);
    await room.play([0]);
    expect((await room.stored()).waitingSince).not.toBeNull();
    await setTimes(room, { waitingSince: 1 });
    await eventually(async () =>
      expect(await room.view(1)).toMatchObject({ absence: 'idle', race: { round: 2 } }),
    );
    const { race } = await room.post(1, 'back');
    expect(race.ships[1]).toMatchObject({ away: false, answers: 0, botAnswers: 1 });
  });

  test('the turn timer is off by default, and when on it makes no answer a wrong answer', async () => {
    expect((await (await newRace(2)).view()).msLeft).toBeNull();
    const room = await newRace(2, { options: { turnSeconds: 120 } });
    expect((await room.view()).msLeft).toBeGreaterThan(60_000);
    await room.play([0]);
    await setTimes(room, { turnEndsAt: 1 });
    await eventually(async () => expect((await room.view()).race.round).toBe(2));
    const { race, msLeft } = await room.view();
    expect(race.ships).toMatchObject([
      { answers: 1, right: 1 },
      { answers: 1, right: 0 },
    ]);
    expect(msLeft).toBeGreaterThan(60_000);
  });
});

test('the turn timer marks nobody wrong during a teacher’s pause, and gives a whole turn after it', async () => {
  const room = await newRace(2, { options: { turnSeconds: 120 } });
  const teacher = await launch(room.activity, USER.teacher);
  for (const paused of [true, false]) {
    await teacher.ok('PUT', '/lesson/pause', { paused });
    await setTimes(room, { turnEndsAt: 1 });
    await eventually(async () => expect((await room.view()).msLeft).toBeGreaterThan(60_000));
    expect((await room.view()).race.round).toBe(1);
  }
  await setTimes(room, { turnEndsAt: 1 });
  await eventually(async () => expect((await room.view()).race.round).toBe(2));
});

test.each([
  ['passes', 'streams on'],
  ['buffers', 'holds streams back'],
  ['forbids', 'refuses streams'],
])('updates from another server arrive behind a proxy that %s: it %s', async (manner) => {
  const room = await newRace(2);
  const proxy = await startInterferingProxy(second.url, manner);
  const [views, errors] = [[], []];
  const listeners = { onView: (view) => views.push(view), onTrouble: (error) => errors.push(error) };
  stops.push(proxy.stop, follow(room.id, room.players[1].client, { url: proxy.url, ...listeners }));
  await eventually(() => expect(views).not.toEqual([]));
  for (const phase of ['choose', 'wait']) {
    const race = await room.play([0], (now) => phaseOf(now, 0) === phase);
    await eventually(() => expect(views.at(-1).race).toEqual(race));
  }
  expect(errors).toEqual([]);
  // A poll is held until there is news, so there are about as many as there were changes.
  const polls = proxy.paths.filter((path) => path.includes('after=')).length;
  expect(polls).toBeLessThanOrEqual(views.length + 1);
  expect(views.length).toBeLessThan(8);
  expect(polls > 0).toBe(manner !== 'passes');
});

describe('a finished race', () => {
  test('reaches each attempt and the gradebook once, even when its record is made again', async () => {
    const room = await newRace(2);
    await room.post(1, 'moves', { ...bestMove((await room.view()).race, 1), value: null });
    const { ships } = await room.play([0, 1]);
    expect((await room.view(1)).recorded).toBe(true);

    // A crash after the attempt's write, and before the room's, leaves this. Three writers then try at once.
    await setTimes(room, { 'seats.0.recorded': false, 'seats.1.recorded': false });
    const stale = await Rooms.findById(room.id).lean();
    await Promise.all([recordRuns(stale), recordRuns(stale)]);
    for (const [seat, player] of room.players.entries()) {
      expect(await liveEntries(player)).toBe(1);
      const attempt = await Attempts.findById(player.id).lean();
      expect((await rebuild(attempt)).progress).toEqual(attempt.progress);
      const score = (100 * (ships[seat].answers - seat)) / ships[seat].answers;
      await eventually(async () =>
        expect((await gradebookEntry(room.activity, FIRST_STUDENT + seat)).score).toBeCloseTo(score, 1),
      );
    }
    await eventually(async () => expect((await room.stored()).dueAt).toBeNull());
  });

  test('that a crash left unrecorded is recorded once, by whichever server gets there', async () => {
    const room = await newRace(2);
    const race = await room.play([0, 1], inRound(3));
    await Rooms.updateOne(
      { _id: room.id },
      { race: { ...race, closed: true }, $push: { log: { type: 'close' } }, dueAt: 0 },
    );
    const stale = await Rooms.findById(room.id).lean();
    await Promise.all([1, 2, 3].map(() => recordRuns(stale)));
    expect(await Promise.all(room.players.map(liveEntries))).toEqual([1, 1]);
  });

  test('waits for a learner who has gone on to the last quiz, and then tells their page', async () => {
    const activity = await addRaceActivity(lms, 2, { tests: true });
    const players = await launchClass(activity);
    for (const player of players) await player.takeTest('pre');
    const room = await startRoom(players);
    await room.play([0, 1], inRound(3));
    const [, inQuiz] = players;
    await inQuiz.add({ type: 'leave-play' }).send();
    await room.post(1, 'leave');
    await room.play([0]);
    expect(await Promise.all(players.map(liveEntries))).toEqual([1, 0]);

    await inQuiz.takeTest('post');
    await setTimes(room, {});
    await eventually(async () => expect(await Promise.all(players.map(liveEntries))).toEqual([1, 1]));
    const { signals, progress } = await inQuiz.view();
    expect(signals.notices).toBe(1);
    // That race was their only play, and it came before the test.
    expect(progress.playedBeforePost).toBe(true);
  });
});
