import { parse } from 'csv-parse/sync';
import { Attempts, formsOf } from '../../../server/core/attempts/model';
import { Participants, Studies } from '../../../server/features/studies/model';
import { protocolSchema } from '../../../shared/api';
import { stepOf } from '../../../shared/attempt';
import { download, tablesIn, unzip } from '../../support/exports';
import { expectGrade } from '../../support/grades';
import { passTime } from '../../support/injected';
import { launch } from '../../support/launch';
import { USER, addActivity, startLms, stopEveryLms } from '../../support/lms';
import { launchPlayer, playerOf } from '../../support/player';
import { addResearcher } from '../../support/researcher';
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
import { beginPractice } from '../practice/support';

const tool = useTool();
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
