// What a term keeps of its visits, and that it always follows from their logs.
import mongoose from 'mongoose';
import { storeSharesAsText } from '../../../server/base/migrations/shares';
import { Attempts, Log, courseRecords, withoutSummary } from '../../../server/core/attempts';
import { Members } from '../../../server/core/courses';
import { Grades } from '../../../server/core/grades';
import { rebuildAll } from '../../../server/core/projector';
import { sumVisits } from '../../../server/core/terms';
import { copyDatabase } from '../../../server/features/backup/copy';
import { KIND, formatPart, parsePart } from '../../../server/features/backup/file';
import { restoreDatabase } from '../../../server/features/backup/restore';
import { createLink } from '../../../server/sandbox/store';
import { digestsOf } from '../../../server/web/app/digests';
import { PRACTICE_GAMES } from '../../../shared/api';
import { newestRecord } from '../../../shared/attempt';
import { MINUTE_MS } from '../../../shared/durations';
import { OVERALL_KEY, joinRecords, talliesIn } from '../../../shared/learner';
import { sumOf } from '../../../shared/lists';
import { FITTED } from '../../../shared/rules';
import { expectGrade } from '../../support/grades';
import { passTime } from '../../support/injected';
import { launch } from '../../support/launch';
import { USER, addActivity, requestsTo, startLms, stopEveryLms } from '../../support/lms';
import { itemsOf, launchPlayer } from '../../support/player';
import { projected } from '../../support/projector';
import { learnerIdOf } from '../../support/study';
import { launchTerm, launchVisit, playFor, practise } from '../../support/term';
import { useTool } from '../../support/tool';
import { eventually } from '../../support/wait';
import { CONFIRM, classOf, collectionsWith, erasuresFinishNow, newStudent, signsOf } from '../privacy-steps';
import { beginPractice, editPlan, practiseOn, settled, storedTerm, timesOf, whose } from './support';

const tool = useTool();
let lms;
beforeAll(async () => (lms = await startLms(tool, 'canvas')));
afterAll(stopEveryLms);

const { student, teacher } = USER;
const codeOf = async (client, ...request) => (await client.call(...request)).body.code;
const relaunch = async (activity, player) => (player.client.session = (await launch(activity)).session);

/** The stored term is the one that its visits give from nothing. */
async function expectLevel(activity) {
  await projected();
  const stored = await storedTerm(activity);
  const { term, share, archive } = stored;
  expect({ term, share, archive }).toEqual(
    await sumVisits(withoutSummary(stored), stored.opening.settings.practice),
  );
}

async function lessonBeside(activity, settings) {
  const { custom } = (await addActivity(lms, settings)).link;
  return {
    ...activity,
    link: await createLink({ course: activity.course._id, title: 'Lesson', custom, maximum: 100 }),
  };
}

test('check-ups are fresh and matched, may take two days, and leak no key', async () => {
  const activity = await beginPractice(lms, {
    checkUps: [1, 3],
    games: PRACTICE_GAMES.map((game) => ({ game })),
  });
  const first = await launchVisit(activity, student, 'check-up');
  const asked = await itemsOf(first.id, 'pre');
  expect([asked.length, new Set(asked.map(({ game }) => game))]).toEqual([9, new Set(PRACTICE_GAMES)]);
  const answer = (index) =>
    first.add({ type: 'answer', form: 'pre', index, text: String(asked[index].key), elapsedMs: 4000 });
  await passTime(MINUTE_MS);
  for (const index of [0, 1]) await answer(index).send();

  await practiseOn(activity, [1]);
  expect((await launchTerm(activity)).view.checkUp).toEqual({ questions: 9, answered: 2 });
  expect((await launchVisit(activity, student, 'check-up')).id).toBe(first.id);
  const [, before] = await timesOf(activity);
  await relaunch(activity, first);
  await passTime(5 * MINUTE_MS);
  for (let index = 2; index < 9; index++) answer(index);
  await first.send();
  expect((await timesOf(activity)).slice(0, 2)).toEqual([8000, before + 28_000]);
  expect(await codeOf(first.client, 'POST', '/term/visits', { game: 'check-up' })).toBe('NO_CHECK_UP');
  const leaving = { number: first.batches + 1, events: [{ type: 'leave-play' }] };
  expect(await codeOf(first.client, 'POST', `${first.path}/batches`, leaving)).toBe('WRONG_STEP');
  await Promise.all([first.view(), first.result()]);
  await expectLevel(activity);

  await editPlan(activity, { games: [{ game: 'counters' }] });
  await activity.goToDay(22);
  const second = await launchVisit(activity, student, 'check-up');
  await second.takeTest('pre', 4);
  const again = await itemsOf(second.id, 'pre');
  const slotsOf = (items) =>
    items.map(({ game, slot, skill, difficulty }) => [game, slot, skill, difficulty]);
  expect(slotsOf(again)).toEqual(slotsOf(asked));
  expect(new Set([...asked, ...again].map(({ prompt, figure }) => prompt + figure)).size).toBe(18);
  const { settled: earlier, latest } = (await storedTerm(activity)).term;
  expect([earlier.checkUps[0].right, latest[0].checkUp.right]).toEqual([9, 4]);
  expect([...first.client.heard, ...second.client.heard].join()).not.toMatch(
    /"(key|keys|solution|correct)":[^[]/,
  );
});

test('a group’s levels and supports reach visits and check-ups, and a change reaches the day’s visit', async () => {
  const activity = await beginPractice(lms, {
    checkUps: [1],
    games: [{ game: 'grandprix', options: { turnSeconds: 20 } }],
  });
  await launch(activity);
  const [staff, learners] = [await launch(activity, teacher), [learnerIdOf(activity, student)]];
  const { groups } = await staff.ok('POST', '/groups', {
    name: 'Sevens',
    levels: { grandprix: { tables: [7] } },
    learners,
  });
  await staff.ok('PUT', '/learners', { learners, supports: { calm: true } });
  expect((await launchTerm(activity)).view.supports).toEqual(['calm']);
  const visit = await launchVisit(activity, student, 'grandprix');
  expect(visit.progress.settings.options).toMatchObject({
    tables: [7],
    turnSeconds: null,
    fitted: { minutes: 2 },
  });
  const asked = await itemsOf((await launchVisit(activity, student, 'check-up')).id, 'pre');
  const facts = asked.flatMap(({ fact }) => fact?.match(/^\d+ × \d+$/) ?? []);
  expect([facts.length > 3, facts.filter((fact) => !/\b7\b/.test(fact))]).toEqual([true, []]);

  await staff.ok('PUT', `/groups/${groups[0].id}`, { name: 'Nines', levels: { grandprix: { tables: [9] } } });
  expect((await visit.client.ok('POST', '/term/visits', { game: 'grandprix' })).newSettings).toBe(true);
  const { settings } = (await visit.client.ok('POST', `${visit.path}/settings`)).progress;
  expect(settings.options).toMatchObject({ tables: [9], fitted: { minutes: 2 } });
});

test('the record, the tutorial and the fact map go from day to day and to and from lessons, each answer once', async () => {
  const activity = await beginPractice(lms, { games: [{ game: 'grandprix' }] });
  const lesson = await lessonBeside(activity, { game: 'grandprix', options: { fitted: {} } });
  const answersIn = (parts) =>
    Math.max(0, ...[...joinRecords(parts).values()].map(({ right, wrong }) => right + wrong));
  let [answers, facts] = [0, {}];

  async function race(player, whole = false) {
    const { earlier, progress } = await player.view();
    expect(answersIn([talliesIn(newestRecord(progress).rows)])).toBe(answers);
    expect(earlier).toEqual(answers > 0 ? { knowsGame: true, facts } : undefined);
    await player.start(FITTED).post();
    do {
      player.solve(3000);
      answers += player.unsent.filter(({ move }) => move.type === 'answer').length;
      await player.post();
    } while (whole && player.playing);
    await projected();
    const stored = await Attempts.findById(player.id, '+earlier +digest').lean();
    const own = stored.earlier?.facts ?? JSON.parse(stored.digest).totals;
    facts = { ...facts };
    for (const [fact, sum] of Object.entries(own)) facts[fact] = (facts[fact] ?? 0) + sum;
  }

  await race(await launchVisit(activity, student, 'grandprix'), true);
  await race(await launchPlayer(lesson));
  for (const day of [1, 2, 9]) {
    await activity.goToDay(day);
    await race(await launchVisit(activity, student, 'grandprix'));
    await expectLevel(activity);
  }
  // Today's visit is in its term by now, and still gets none of its own answers as news.
  await passTime(61 * MINUTE_MS);
  const { progress } = await launchVisit(activity, student, 'grandprix');
  expect(sumOf([newestRecord(progress), progress.ownPlay], ({ rows }) => answersIn([talliesIn(rows)]))).toBe(
    answers,
  );
  await race(
    await launchPlayer(await lessonBeside(activity, { game: 'grandprix', options: { fitted: {} } })),
  );

  const { course, learner } = await storedTerm(activity);
  expect(answersIn((await courseRecords(course)).get(learner))).toBe(answers);
  const { courses } = await (
    await launch(activity, teacher)
  ).ok('GET', `/privacy/learners/${learner}/export`);
  expect(Math.max(...courses[0].record.map(({ right, wrong }) => right + wrong))).toBe(answers);
  expect(Object.keys(facts)).not.toEqual([]);
});

test('a crash between the save of an earlier day’s visit and its term’s is made good', async () => {
  const activity = await beginPractice(lms);
  const player = await launchVisit(activity);
  playFor(player, 2);
  await practiseOn(activity, [1]);
  await relaunch(activity, player);
  const { _id } = await storedTerm(activity);
  const validate = (validator) => mongoose.connection.db.command({ collMod: 'attempts', validator });
  await validate({ _id: { $ne: _id } });
  await player.post();
  await eventually(async () => expect((await Attempts.findById(player.id).lean()).batches).toBe(1));
  await tool.stop('SIGKILL');
  await validate({});
  expect(await Log.exists({ attempt: player.id, pending: { $exists: true } })).not.toBeNull();
  await passTime(MINUTE_MS);
  await tool.start();
  await expectGrade(activity, 100);
  await expectLevel(activity);
});

test('two servers take one learner’s days at once, and grade a week’s end once', async () => {
  const [activity, other] = [await beginPractice(lms, { days: 4 }), await tool.another()];
  try {
    const players = [];
    for (const day of [0, 1, 2, 3]) {
      await activity.goToDay(day);
      players.push(Object.assign(await launchVisit(activity), { fromMs: Date.now() + 5000, ms: 0 }));
    }
    await activity.goToDay(4);
    await Promise.all(
      players.map(async (player, day) => {
        await relaunch(activity, player);
        for (const round of [0, 1, 2, 3]) {
          player.client.toolUrl = `http://localhost:${[tool, other][(day + round) % 2].env.PORT}`;
          player.ms += playFor(player, 0.5, { fromMs: player.fromMs + player.ms });
          await player.post();
        }
      }),
    );
    await passTime(MINUTE_MS);
    await expectLevel(activity);
    expect(await timesOf(activity)).toEqual([...players.map(({ ms }) => ms), 0, 0, 0]);
    await expectGrade(activity, 100);
    await settled();
    const sent = requestsTo(lms, '/scores').length;
    await activity.goToDay(14);
    await expectGrade(activity, 50);
    await settled();
    expect(requestsTo(lms, '/scores')).toHaveLength(sent + 1);
  } finally {
    await other.stop();
  }
});

test('a link changes between a lesson and Practice, and each takes only its own requests and work', async () => {
  const activity = await beginPractice(lms, { days: 1 });
  const staff = await launch(activity, teacher);
  const { settings } = await staff.ok('GET', '/activity');
  await practise(activity, student);
  const { submissionUrl } = await expectGrade(activity, 100);
  const [{ client, view }, visit] = [await launchTerm(activity), await launchVisit(activity)];
  const batch = { number: 1, events: [{ type: 'leave-play' }] };
  const classmate = await launch(activity, USER.otherStudent);
  const refusals = await Promise.all([
    codeOf(client, 'POST', '/attempts'),
    codeOf(client, 'POST', '/races'),
    codeOf(client, 'POST', `/attempts/${view.id}/batches`, batch),
    codeOf(client, 'GET', `/attempts/${view.id}`),
    codeOf(classmate, 'GET', visit.path),
    codeOf(staff, 'PUT', `/exceptions/${view.id}`, { excused: true }),
    codeOf(staff, 'PUT', `/exceptions/${visit.id}`, { excused: true }),
    codeOf(staff, 'PUT', '/lesson/post-test', { called: true }),
  ]);
  expect(refusals).toEqual(['NOT_A_LESSON', 'NO_RACES', ...Array(5).fill('NO_ATTEMPT'), 'NO_TESTS']);
  const paths = ['', '/course', '/skills', `/attempts/${view.id}`, `/attempts/${visit.id}`];
  for (const path of [...paths.map((end) => `/dashboard${end}`), '/slots', '/marking', '/lesson'])
    expect([path, (await staff.call('GET', path)).status < 500]).toEqual([path, true]);

  await staff.ok('PUT', '/activity/settings', { game: 'bublz', options: { levels: [1] }, tests: false });
  expect(await codeOf(client, 'POST', '/term')).toBe('NOT_PRACTICE');
  const player = await launchPlayer(activity);
  await player.win('1');
  await expectGrade(activity, 33.33);
  await passTime(playFor(visit, 1));
  await visit.send();
  await activity.goToDay(14);
  await settled();
  await expectGrade(activity, 33.33);
  expect((await launch({ ...activity, submissionUrl }, teacher)).boot.focus).toBe(player.id);

  await (await launch(activity, teacher)).ok('PUT', '/activity/settings', settings);
  await expectGrade(activity, 50);
  await relaunch(activity, player);
  await player.win('1', 2);
  await settled();
  await expectGrade(activity, 50);
  expect((await launch({ ...activity, submissionUrl }, teacher)).boot).toMatchObject({
    focus: view.id,
    practice: true,
  });
});

test('a download has the days and no key, an erasure leaves nothing, and a term puts no retention off', async () => {
  const [erased, absent] = [newStudent(), newStudent()];
  const activity = await beginPractice(lms, { checkUps: [1] }, {}, classOf(erased, absent));
  await (await launch(activity, teacher)).ok('POST', '/roster');
  await (await launchVisit(activity, erased.id, 'check-up')).takeTest('pre', 3, 1);
  await practiseOn(activity, [1, 8], erased.id);
  await expectGrade(activity, 0, absent.id);
  const { course, learner } = await storedTerm(activity, erased.id);
  const signs = await Promise.all([erased, absent].map((each) => signsOf({ activity, course }, each)));
  const staff = await launch(activity, teacher);

  const [{ member, attempts }] = (await staff.ok('GET', `/privacy/learners/${learner}/export`)).courses;
  expect(member.joinedAt).toContain(activity.dateOf(0));
  expect(attempts.map(({ kind, practised }) => [kind, practised?.[0].from.slice(0, 10)]).sort()).toEqual([
    ['check-up', activity.dateOf(0)],
    ['term', undefined],
    ['visit', activity.dateOf(1)],
    ['visit', activity.dateOf(8)],
  ]);
  expect(staff.heard.at(-1)).not.toMatch(/"(key|secret)":/);

  await staff.ok('PUT', '/privacy/retention', { days: 7, ...CONFIRM });
  await eventually(async () => expect(await Members.countDocuments({ course, name: absent.name })).toBe(0));
  expect(await collectionsWith(signs[0])).toEqual(
    expect.arrayContaining(['attempts', 'grades', 'log', 'members']),
  );
  await staff.ok('POST', `/privacy/learners/${learner}/erase`, CONFIRM);
  await erasuresFinishNow();
  await activity.goToDay(14);
  await settled();
  expect(await collectionsWith(signs.flat())).toEqual([]);
});

describe('with only one term in the database', () => {
  let activity, before;

  beforeAll(async () => {
    activity = await beginPractice(lms, { checkUps: [1] });
    await settled();
    await Promise.all([Attempts, Log, Grades].map((model) => model.deleteMany()));
    await (await launchVisit(activity, student, 'check-up')).takeTest('pre', 5);
    const offline = await launchVisit(activity);
    playFor(offline, 3, { fromMs: Date.now() + MINUTE_MS });
    await practiseOn(activity, [1, 5]);
    await editPlan(activity, { days: 3 });
    await practiseOn(activity, [6]);
    await settled();
    before = await Attempts.collection.findOne({ kind: 'term' });
    await relaunch(activity, offline);
    await offline.send();
    await activity.goToDay(14);
    await expectGrade(activity, 50);
    await settled();
  });

  test('a rebuild finds nothing different and sends nothing, and mends a damaged term or visit', async () => {
    const sent = requestsTo(lms, '/scores').length;
    const { term, share, archive } = await storedTerm(activity);
    expect(await rebuildAll(digestsOf)).toEqual({ attempts: 6, summaries: 0, grades: 0, failed: [] });

    await Attempts.updateMany({ ...whose(activity), kind: 'visit' }, { spans: [] });
    await Attempts.updateOne(
      { kind: 'term' },
      { 'term.settled.days': {}, archive: { share: {}, earlier: {} } },
    );
    expect(await rebuildAll(digestsOf)).toEqual({ attempts: 6, summaries: 5, grades: 0, failed: [] });
    expect(await storedTerm(activity)).toMatchObject({ term, share, archive });
    await settled();
    expect(requestsTo(lms, '/scores')).toHaveLength(sent);
  });

  test('the shares of format 9 become text, also if the step is cut short and runs again', async () => {
    const stored = () => Attempts.collection.find().sort('_id').toArray();
    const now = await stored();
    const asRows = (share) =>
      Object.fromEntries(Object.entries(share).map(([name, part]) => [name, JSON.parse(part)]));
    async function storeAsRows(attempts) {
      for (const { _id, share, archive } of attempts) {
        const $set = { share: asRows(share), ...(archive && { 'archive.share': asRows(archive.share) }) };
        await Attempts.collection.updateOne({ _id }, { $set });
      }
    }
    await storeAsRows(now);
    const { archive } = await Attempts.collection.findOne({ kind: 'term' });
    expect(Object.values(archive.share).flat()).toContainEqual(expect.arrayContaining([OVERALL_KEY]));
    // A step that was cut short has left the first attempts as text.
    for (const done of [0, now.length / 2, now.length]) {
      await storeAsRows(now.slice(done));
      const rows = (await stored()).flatMap(({ share }) => Object.values(share).filter(Array.isArray).flat());
      expect(rows.some(([key]) => key === OVERALL_KEY)).toBe(done < now.length);
      await storeSharesAsText(mongoose.connection.db);
      expect(await stored()).toEqual(now);
    }
  });

  test('a backup that read the term before offline work came in restores it with that work', async () => {
    const [{ term, share, archive }, parts] = [await storedTerm(activity), []];
    for await (const part of copyDatabase())
      parts.push(
        part.kind === KIND.document && parsePart(part).term ? formatPart(KIND.document, before) : part,
      );
    expect(before.term).not.toEqual(term);
    await tool.stop();
    await mongoose.connection.dropDatabase();
    await restoreDatabase({ header: parsePart(parts[0]), parts: parts.slice(1) }, digestsOf);
    expect(await storedTerm(activity)).toMatchObject({ term, share, archive });
    expect(await Grades.find().lean()).toMatchObject([{ score: 50, state: 'delivered' }]);
  });
});
