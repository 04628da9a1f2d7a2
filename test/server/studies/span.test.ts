import { parse } from 'csv-parse/sync';
import mongoose from 'mongoose';
import { Attempts, formsOf } from '../../../server/core/attempts/model';
import { Members } from '../../../server/core/courses/members';
import {
  coursesHolding,
  erase,
  expiredUnder,
  exportLearner,
  setRetention,
} from '../../../server/features/privacy';
import { Participants, Seatings, Slips, Studies } from '../../../server/features/studies/model';
import { protocolSchema } from '../../../shared/api';
import { stepOf } from '../../../shared/attempt';
import { thingsEarned } from '../../../shared/collection';
import { DAY_MS } from '../../../shared/durations';
import { makeTempDir, removeDir } from '../../support/database';
import { download, tablesIn, unzip } from '../../support/exports';
import { expectGrade } from '../../support/grades';
import { passTime } from '../../support/injected';
import { launch } from '../../support/launch';
import { USER, addActivity, startLms, stopEveryLms } from '../../support/lms';
import { launchPlayer, playerOf } from '../../support/player';
import { projected } from '../../support/projector';
import { addResearcher } from '../../support/researcher';
import { SLIP_CONSENT, postSlip, slipOf } from '../../support/slips';
import {
  addSecondActivity,
  addStudy,
  addStudyActivity,
  decline,
  enrol,
  joinStudy,
  learnerIdOf,
  protocolWith,
} from '../../support/study';
import { launchTerm, launchVisit, playFor, practise } from '../../support/term';
import { useTool } from '../../support/tool';
import { eventually } from '../../support/wait';
import { beginPractice, settled } from '../practice/support';
import { classOf, collectionsWith, erasuresFinishNow, newStudent, signsOf } from '../privacy-steps';

const tool = useTool({ PLAYPROOF_PASSPHRASE: 'five random words go here' });
let lms;
beforeAll(async () => (lms = await startLms(tool)));
afterAll(stopEveryLms);

const GAME = { name: 'Game', options: { levels: [1] } };
const TWO_GAMES = [
  { ...GAME, hints: false },
  { name: 'Other', options: { levels: [2] }, hints: false },
];
const leave = (player) => player.add({ type: 'leave-play' }).send();
const column = (rows, name) => rows.map((row) => row[name]);
const refusalOf = async (client, ...call) => (await client.call(...call)).body;

async function addLessons(study) {
  const lessons = [await addStudyActivity(lms, study)];
  while (lessons.length < study.protocol.span.lessons)
    lessons.push(await addSecondActivity(lessons[0], study, `Lesson ${lessons.length + 1}`));
  return lessons;
}

/** Also holds every table to the keys that its codebook gives, and xAPI to ids of its own. */
async function exportOf(researcher, study) {
  const files = unzip(await download(researcher, study, 'format=tables'));
  const tables = tablesIn(files);
  const keys = (name, fields) => tables[name].map((row) => fields.map((field) => row[field]).join());
  for (const { name, schema } of JSON.parse(files['datapackage.json']).resources) {
    const own = schema?.primaryKey ? keys(name, schema.primaryKey) : [];
    expect([...new Set(own)]).toEqual(own);
    for (const { fields, reference } of schema?.foreignKeys ?? [])
      expect(keys(reference.resource, fields)).toEqual(expect.arrayContaining(keys(name, fields)));
  }
  const statements = JSON.parse(await download(researcher, study, 'format=xapi'));
  expect(new Set(column(statements, 'id')).size).toBe(statements.length);
  const shop = unzip(await download(researcher, study, 'format=datashop'))['transactions.txt'];
  return {
    ...tables,
    statements,
    transactions: parse(shop, { delimiter: '\t', quote: false, columns: true }),
  };
}

test.each([
  [{ span: { lessons: 1 } }, 'The number of lessons'],
  [{ span: { lessons: 2, weeks: 2 } }, 'either `lessons`, or `weeks`'],
  [{ span: { lessons: 2 }, conditions: [{ name: 'Wait', kind: 'waitlist' }] }, 'nothing to do'],
  [{ span: { weeks: 6 } }, 'Practice: In a term every condition plays'],
  [{ span: { weeks: 6 }, conditions: [GAME], lesson: { retentionDays: 7 } }, 'no retention test'],
  [
    { span: { weeks: 6 }, conditions: [GAME, { name: 'Fit', options: { fitted: { minutes: 5 } } }] },
    'always fitted',
  ],
])('a protocol with %j is refused', (changes, words) => {
  expect(protocolSchema.safeParse(protocolWith(changes)).error.issues[0].message).toContain(words);
});

test('three lessons have one consent, one pre-test and one post-test, and export as one participant', async () => {
  const researcher = await addResearcher(tool);
  const study = await addStudy({ span: { lessons: 3 }, conditions: [GAME] }, researcher.id);
  const lessons = await addLessons(study);
  const { offer } = await lessons[1].teacher.ok('GET', '/activity/study');
  expect(column(offer.lessons, 'isThis')).toEqual([false, true, false]);
  await expect(addSecondActivity(lessons[0], study)).rejects.toThrow('All 3');

  // The bell rings during the pre-test, so the next lesson asks it.
  const first = await enrol(lessons[0]);
  await first.add({ type: 'answer', form: 'pre', index: 0, text: null, elapsedMs: 3000 }).send();
  const second = await launchPlayer(lessons[1]);
  await second.takeTest('pre', 2);
  await second.win('1', 2);
  await expectGrade(lessons[1], 100);
  await leave(second);
  expect([stepOf(second.progress), (await second.result()).tests]).toEqual(['done', null]);

  const last = await launchPlayer(lessons[2]);
  expect([stepOf(last.progress), (await last.view()).earlier.knowsGame]).toEqual(['play', true]);
  expect((await formsOf({ _id: last.id })).post).toEqual((await formsOf({ _id: first.id })).post);
  await last.win('1');
  await expectGrade(lessons[2], 50);
  await leave(last);
  await last.takeTest('post', 4);
  await last.add({ type: 'survey', survey: { ratings: { enjoyment: 5 }, comment: '' } }).send();
  await expectGrade(lessons[2], 100);
  await (await launchPlayer(lessons[1])).win('1');
  await (await decline(lessons[1], USER.otherStudent)).start('1').send();
  await expectGrade(lessons[1], 100, USER.otherStudent);

  const { participants, parts, runs, responses, survey, deviations, transactions } = await exportOf(
    researcher,
    study,
  );
  expect(participants).toMatchObject([
    { pre: '0.4', post: '0.8', step: 'done', runs: '4', dose_attended: '2' },
  ]);
  expect([column(parts, 'lesson'), column(parts, 'tests')]).toEqual([
    ['1', '2', '3'],
    ['', 'pre', 'post'],
  ]);
  expect(runs.map(({ part, after_post }) => `${part} ${after_post}`)).toEqual([
    '2 FALSE',
    '2 FALSE',
    '2 TRUE',
    '3 FALSE',
  ]);
  const before = runs.filter(({ after_post }) => after_post === 'FALSE');
  expect(+participants[0].dose_ms).toBe(before.reduce((sum, run) => sum + Number(run.active_ms), 0));
  expect([...new Set(column(responses, 'sitting'))]).toEqual(['pre-part-1', 'pre', 'post']);
  expect([survey.length, deviations]).toEqual([1, []]);
  expect(column(transactions, 'Time')).toEqual(column(transactions, 'Time').toSorted());

  const path = `/research/studies/${study._id}/participants/${participants[0].participant}`;
  const { timeline, ...row } = await researcher.ok('GET', path);
  expect(row).toMatchObject({
    pre: 0.4,
    post: 0.8,
    dose: { attended: 2, activeMs: +participants[0].dose_ms },
  });
  expect(timeline.flatMap(({ run }) => run?.index ?? [])).toEqual([0, 1, 2, 3]);
  expect((await researcher.ok('GET', `${path}/replay?run=3`)).steps).toHaveLength(+runs[3].moves);

  await last.client.ok('POST', '/study/withdrawal');
  expect(await Attempts.countDocuments({ _id: [first.id, second.id, last.id], 'progress.study': null })).toBe(
    3,
  );
  expect((await exportOf(researcher, study)).parts).toEqual([]);
  expect([(await second.result()).score, (await last.result()).score]).toEqual([100, 100]);
});

test('plain practice, assigned by the pre-test, goes on in the next lesson, which can join a closed study', async () => {
  const conditions = ['A', 'B'].map((name) => ({ name, kind: 'practice' }));
  const study = await addStudy({ span: { lessons: 2 }, stratified: true, conditions });
  const lesson = await addStudyActivity(lms, study);
  const first = await enrol(lesson);
  await first.takeTest('pre', 3);
  await first.add({ type: 'practice', index: 0, text: null, elapsedMs: 4000 }).send();
  await leave(first);
  expect(() => first.start('1')).toThrow('The game opens after the post-test.');

  await Studies.updateOne({ _id: study._id }, { closed: true });
  const second = await launchPlayer(await addSecondActivity(lesson, study));
  const [before, after] = await Promise.all(
    [first, second].map(({ client, path }) => client.ok('GET', `${path}/practice`)),
  );
  expect([second.progress.study.condition, after.items[0]]).toEqual(['practice', before.items[1]]);
  await second.add({ type: 'practice', index: 0, text: null, elapsedMs: 4000 }).send();
  expect([(await first.result()).score, (await second.result()).score]).toEqual([100, 50]);
});

test('only a term that fits the protocol can join it, and it must go on fitting', async () => {
  const researcher = await addResearcher(tool);
  const study = await addStudy({ span: { weeks: 3 }, conditions: [GAME] }, researcher.id);
  const path = `/research/studies/${study._id}`;
  expect(await refusalOf(researcher, 'PUT', `${path}/playtest`, { open: true })).toMatchObject({
    code: 'NO_PLAYTEST',
  });
  await expect(joinStudy(await addActivity(lms), study)).rejects.toThrow('only Practice can join');

  const teacher = await joinStudy(await beginPractice(lms, { checkUps: [1, 4], holidays: [2] }), study);
  const { settings } = await teacher.ok('GET', '/activity');
  const edit = (changes) => [
    'PUT',
    '/activity/settings',
    { ...settings, practice: { ...settings.practice, ...changes } },
  ];
  for (const [changes, words] of [
    [{ holidays: [2, 3] }, 'This plan has 2.'],
    [{ checkUps: [4] }, 'two check-ups'],
    [{ games: [{ game: 'counters' }] }, 'among the games'],
  ])
    expect((await refusalOf(teacher, ...edit(changes))).message).toContain(words);
  await teacher.ok(...edit({ games: [{ game: 'counters' }, { game: 'bublz' }] }));
  const longer = { protocol: { ...study.protocol, span: { weeks: 4 } }, revision: 1 };
  expect(await refusalOf(researcher, 'PUT', path, longer)).toMatchObject({ code: 'SPAN_FIXED' });
});

test('a stratified term keeps one condition from its first check-up to its last, on everyone’s weekly goal', async () => {
  let researcher = await addResearcher(tool, 'term@example.org');
  const questions = [{ prompt: 'Which hand?', kind: 'choice', options: ['Left', 'Right'] }];
  const protocol = {
    span: { weeks: 3 },
    stratified: true,
    conditions: TWO_GAMES,
    questions,
    collection: true,
  };
  const study = await addStudy(protocol, researcher.id);
  const games = [{ game: 'counters' }, { game: 'bublz' }];
  const term = await beginPractice(lms, { weeks: 3, days: 1, checkUps: [1, 2, 3], games });
  await joinStudy(term, study);
  for (const [user, agrees] of [
    [USER.student, true],
    [USER.otherStudent, false],
  ]) {
    const client = await launch(term, user);
    expect(await refusalOf(client, 'POST', '/term')).toMatchObject({ code: 'CONSENT_FIRST' });
    await client.ok('POST', '/study/consent', { revision: 1, agrees });
  }
  const { client, view } = await launchTerm(term);
  expect(view).toMatchObject({ games: [{ game: 'bublz' }], study: { due: 'pre' } });
  expect(await refusalOf(client, 'POST', '/term/visits', { game: 'bublz' })).toMatchObject({
    code: 'CHECK_UP_FIRST',
  });

  for (const [day, right] of [
    [0, 3],
    [7, 5],
    [14, 9],
  ]) {
    await term.goToDay(day, 10);
    await practise(term, USER.otherStudent);
    if (day > 0) await practise(term);
    await (await launchVisit(term, USER.student, 'check-up')).takeTest('pre', right);
    if (day > 0) continue;
    expect(await refusalOf(client, 'GET', '/collection')).toMatchObject({ code: 'NO_COLLECTION' });
    expect(await Participants.countDocuments({ study: study._id, condition: { $ne: null } })).toBe(0);
    await practise(term);
  }
  const after = await launchVisit(term);
  const ms = playFor(after, 1);
  await passTime(ms);
  await after.send();
  const { condition, stratum } = await Participants.findOne({
    learner: learnerIdOf(term, USER.student),
    study: study._id,
  }).lean();
  const visits = await Attempts.find({ kind: 'visit', 'opening.span.study': study._id }).lean();
  const settings = { hints: false, collection: true, options: TWO_GAMES[condition].options };
  expect([stratum, visits]).toMatchObject([2, Array(3).fill({ progress: { settings } })]);
  expect((await after.view()).earlier.knowsGame).toBe(true);
  expect((await after.client.ok('GET', '/collection')).practisedMs).toBeGreaterThan(6 * 60_000);
  for (const user of [USER.student, USER.otherStudent]) await expectGrade(term, 100, user);
  expect((await after.client.ok('POST', '/term')).study).toEqual({ due: 'survey' });
  await after.client.ok('POST', '/study/survey', { answers: [1] });

  researcher = await addResearcher(tool, 'term@example.org');
  const { participants, parts, responses, statements, deviations } = await exportOf(researcher, study);
  expect(participants).toMatchObject([
    { pre: `${3 / 9}`, post: '1', step: 'done', form_order: '', dose_days: '3' },
  ]);
  expect(+participants[0].play_ms).toBeGreaterThan(+participants[0].dose_ms + 50_000);
  expect(parts.map(({ kind, tests }) => tests || kind)).toEqual([
    'pre',
    'visit',
    'visit',
    'check-up',
    'visit',
    'post',
  ]);
  expect([[...new Set(column(responses, 'sitting'))], deviations]).toEqual([
    ['pre', 'check-up-part-4', 'post'],
    [],
  ]);
  expect(statements.at(-1).object.id).toContain('survey/study-1');
  const { flow, items } = await researcher.ok('GET', `/research/studies/${study._id}/analysis`);
  expect([flow[condition].analysed, flow[condition].meanActiveMs, items.post.slots.length]).toEqual([
    1,
    +participants[0].dose_ms,
    9,
  ]);

  await after.client.ok('POST', '/study/withdrawal');
  const left = playerOf(after.client, await after.view());
  expect([left.progress.study, left.progress.settings.hints]).toEqual([undefined, undefined]);
  expect((await launchTerm(term)).view).toMatchObject({ games, weeksMet: 3 });
});

test('a child who plays a term while the tick is missing stays outside the study', async () => {
  const consent = { version: '1', text: 'We record answers.', guardian: true };
  const study = await addStudy({ span: { weeks: 2 }, conditions: [GAME], consent });
  const term = await beginPractice(lms, { checkUps: [1, 4] });
  const [teacher, client] = [await joinStudy(term, study), await launch(term, USER.student)];
  await client.ok('POST', '/study/consent', { revision: 1, agrees: false, unasked: true });
  await teacher.ok('PUT', '/activity/study/guardians', {
    learners: [learnerIdOf(term, USER.student)],
    recorded: true,
  });
  expect((await client.ok('POST', '/study/consent', { revision: 1, agrees: true })).enrolled).toBe(false);
  expect((await launchVisit(term)).progress.study).toBeUndefined();
});

// Each of these goes on from the one before. The restore holds all grades, so they come last.
describe('stratified lessons and a stratified term, with slips and a collection', () => {
  const [ada, ben, cy, di, eve] = Array.from({ length: 5 }, newStudent);
  let researcher, inLessons, inTerm, worn;
  const both = () => [inLessons, inTerm];
  const learnerOf = ({ id }) => learnerIdOf({ lms }, id);
  const exports = () => Promise.all(both().map(({ study }) => exportOf(researcher, study)));
  const collectionOf = async ({ id }) => (await launch(inTerm.activity, id)).ok('GET', '/collection');
  const withdrawnFrom = async ({ study }) => (await Studies.findById(study._id).lean()).withdrawn;

  /** Ada, Ben and Eve take part. Cy's guardian refuses, and Di's has not answered. */
  async function invite(study, activity) {
    const slips = new Map();
    for (const [child, answer] of [[ada, 'yes'], [ben, 'yes'], [cy, 'no'], [di], [eve, 'yes']]) {
      const client = await launch(activity, child.id);
      slips.set(child, await slipOf(activity, child.id));
      if (answer) await postSlip(slips.get(child), 'answer', { answer, revision: 1 });
      if (answer === 'yes')
        await client.ok('POST', '/study/consent', { revision: 1, agrees: true, assents: true });
    }
    return { study, activity, slips, course: (await Slips.findOne({ study: study._id }).lean()).course };
  }

  beforeAll(async () => {
    const term = await beginPractice(
      lms,
      { weeks: 2, days: 1, checkUps: [1, 2] },
      {},
      classOf(ada, ben, cy, di, eve),
    );
    researcher = await addResearcher(tool);
    const design = { stratified: true, conditions: TWO_GAMES, consent: SLIP_CONSENT, collection: true };
    const [short, long] = await Promise.all(
      [{ lessons: 2 }, { weeks: 2 }].map((span) => addStudy({ ...design, span }, researcher.id)),
    );
    inLessons = await invite(short, await addStudyActivity(lms, short, {}, classOf(ada, ben, cy, di, eve)));
    inTerm = await invite(long, { ...term, teacher: await joinStudy(term, long) });
    const lastLesson = await addSecondActivity(inLessons.activity, short);
    for (const [{ id }, right] of [
      [ada, 0],
      [ben, 5],
    ]) {
      const first = await launchPlayer(inLessons.activity, id);
      await first.takeTest('pre', right);
      await first.win(`${first.progress.settings.options.levels[0]}`);
      const last = await launchPlayer(lastLesson, id);
      await leave(last);
      await last.takeTest('post', 4);
      await (await launchVisit(term, id, 'check-up')).takeTest('pre', right);
      await practise(term, id);
    }
    await term.goToDay(7);
    await (await launchVisit(term, ada.id, 'check-up')).takeTest('pre', 8);
    await practise(term, ada.id);
    const [{ set, id }] = thingsEarned((await collectionOf(ada)).practisedMs);
    worn = { wears: { [set]: id }, told: 1 };
    await (await launch(term, ada.id)).ok('PUT', '/collection', worn);
    await settled();
  });

  test('are in a learner’s download, where only the administrator’s has the stratum', async () => {
    const file = await exportLearner(
      learnerOf(ada),
      both().map(({ course }) => course),
      'administrator',
    );
    const { courses } = JSON.parse(file);
    const held = {
      studies: [{ status: 'enrolled', stratum: 1, guardianYesBySlip: { version: '1' } }],
      guardianSlips: [{ study: 'Does the game help?' }],
    };
    expect(courses).toMatchObject([held, { ...held, member: worn }]);
    expect(courses.map(({ attempts }) => attempts.length)).toEqual([2, 5]);
    const teacher = await launch(inTerm.activity, USER.teacher);
    const teachers = await teacher.ok('GET', `/privacy/learners/${learnerOf(ada)}/export`);
    expect(teachers.courses[0].studies[0]).not.toHaveProperty('stratum');
  });

  test('are the same after a backup, a restore and a rebuild', async () => {
    // As a backup has it when she withdraws after her log was read.
    const leaving = await launchPlayer(inLessons.activity, eve.id);
    await Participants.updateMany({ learner: learnerOf(eve) }, { status: 'withdrawn' });
    const [exported, collection, folder] = [await exports(), await collectionOf(ada), await makeTempDir()];
    expect(exported.map(({ parts }) => parts.length)).toEqual([4, 6]);
    const file = (await tool.cli('backup', '--out', folder)).stdout.trim();
    await tool.stop();
    await mongoose.connection.dropDatabase();
    expect(await tool.cli('restore', file)).toMatchObject({ code: 0 });
    await Promise.all([tool.start(), removeDir(folder)]);
    await projected();
    expect(await tool.cli('rebuild')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Summaries that differed: 0. Grades that changed: 0.'),
    });
    expect([await exports(), await collectionOf(ada)]).toEqual([exported, collection]);
    const left = await launchPlayer(inLessons.activity, eve.id);
    expect([leaving.progress.study, left.progress.study]).toEqual([expect.anything(), undefined]);
    for (const { activity, slips } of both()) {
      expect((await postSlip(slips.get(di), 'open')).body.takesYes).toBe(true);
      const { body } = await postSlip(slips.get(cy), 'answer', { answer: 'yes', revision: 1 });
      const invitation = await (await launch(activity, cy.id)).ok('GET', '/study');
      expect([body.answer.says, invitation.guardianRefused]).toEqual(['no', true]);
    }
  });

  test('lose an erased learner, who counts once as withdrawn, and nothing of a classmate', async () => {
    const before = await exports();
    const signs = (await Promise.all(both().map((each) => signsOf(each, ada)))).flat();
    const records = await Participants.find({ learner: learnerOf(ada) }).lean();
    for (const { course } of both()) await erase({ course, learners: [learnerOf(ada)] });
    await erasuresFinishNow();
    expect(await collectionsWith(signs)).toEqual([]);
    for (const [i, after] of (await exports()).entries()) {
      const { condition } = records.find(({ study }) => study === both()[i].study._id);
      const bens = ({ participant }) => participant === after.participants[0].participant;
      expect([await withdrawnFrom(both()[i]), after.participants.length]).toEqual([{ [condition]: 1 }, 1]);
      for (const table of ['participants', 'parts', 'responses', 'runs', 'moves'])
        expect(after[table]).toEqual(before[i][table].filter(bens));
    }
  });

  test('lose a slip that is all there is of a child, as a backup made during their erasure can leave', async () => {
    const { course } = inLessons;
    const learner = learnerOf(di);
    await Members.deleteOne({ course, learner });
    expect((await expiredUnder(course, 1))[0].learners).toContain(learner);
    for (const course of await coursesHolding({ learner })) await erase({ course, learners: [learner] });
    expect(await Slips.exists({ learner })).toBeNull();
  });

  test('lose everyone with their course, or by retention, which counts no withdrawal', async () => {
    const signs = (
      await Promise.all(both().flatMap((each) => [ben, cy].map((child) => signsOf(each, child))))
    ).flat();
    const withdrawn = await withdrawnFrom(inTerm);
    await erase({ course: inLessons.course, learners: null });
    await passTime(30 * DAY_MS);
    await setRetention(inTerm.course, 7);
    await erasuresFinishNow();
    await eventually(async () => expect(await collectionsWith([...signs, inLessons.course])).toEqual([]));
    expect([await withdrawnFrom(inLessons), await withdrawnFrom(inTerm)]).toEqual([
      { 0: 1, 1: 1 },
      withdrawn,
    ]);
    expect((await Seatings.findOne({ course: inTerm.course }).lean()).seats).toEqual([null, null]);
    for (const { participants, statements } of await exports())
      expect([participants, statements]).toEqual([[], []]);
  });
});
