import mongoose from 'mongoose';
import { CLAIM } from '../../config/lti';
import { Activities } from '../../server/core/activities/model';
import { Attempts, Log } from '../../server/core/attempts/model';
import { Members } from '../../server/core/courses/members';
import { Grades } from '../../server/core/grades/model';
import { erase, finishAllErasures } from '../../server/features/privacy/erase';
import { setRetention } from '../../server/features/privacy/retention';
import { joinCourses, planJoin } from '../../server/features/reinstalls';
import { enrolledIn } from '../../server/features/studies/enrolled';
import { createLink } from '../../server/sandbox/store';
import { expectGrade, expectOutbox } from '../support/grades';
import { dashboardOf, launch } from '../support/launch';
import { USER, addActivity, gradebookEntry, requestsTo, startLms, stopEveryLms } from '../support/lms';
import { fetchAs, idOfPicture, pictureDraft, png, uploadPicture } from '../support/pictures';
import { launchPlayer } from '../support/player';
import { projected } from '../support/projector';
import { SLIP_CONSENT, postSlip, slipOf } from '../support/slips';
import { addStudy, enrol, learnerIdOf } from '../support/study';
import { useTool } from '../support/tool';
import { countsFor } from './record/support';

const tool = useTool();
afterAll(stopEveryLms);

const [OLD, NEW] = ['11:abc', '12:abc'].map((id) => ({ claims: { [CLAIM.deployment]: id } }));
const [ADA, BEN, CY, DI] = [USER.student, USER.otherStudent, 4, 5];
const levels = (...assigned) => ({
  game: 'bublz',
  options: { levels: assigned },
  tests: false,
  survey: false,
});
const storedOf = ({ lms }) => ({ platform: lms.platform._id });
const join = ({ from, into }, ...flags) =>
  tool.cli('course', 'join', `course-${from}`, `course-${into}`, ...flags);

async function anotherLink(activity, facts) {
  const { course, custom } = activity.link;
  return { ...activity, link: await createLink({ course, custom, maximum: 100, ...facts }) };
}

/** Three wins of a level earn all its marks. */
async function earn(activity, user, deployment, wins) {
  const player = await launchPlayer(activity, user, deployment);
  await player.win('1', wins);
  await expectOutbox(player, { state: activity.link.maximum ? 'delivered' : 'idle' });
  return player;
}

/**
 * Splits a course as releases up to 067f498 did. They looked for an activity only under the launch's own deployment,
 * and stored no context. `before` and `after` are what happens on each side of the reinstall.
 */
async function split(before, after) {
  const activity = await addActivity(await startLms(tool, 'canvas', { deployments: [] }));
  await before(activity);
  const old = await Activities.find(storedOf(activity)).lean();
  await Activities.updateMany(storedOf(activity), { lineItem: null });
  await after(activity);
  for (const { _id, lineItem } of old) await Activities.updateOne({ _id }, { lineItem });
  await Activities.updateMany(storedOf(activity), { $unset: { context: 1 } });
  const from = old[0].course;
  const into = (await Activities.distinct('course', storedOf(activity))).find((course) => course !== from);
  return { activity, from, into };
}

/** Ada earned 100 and then 33.33, Ben 33.33 and then 66.67, and Cy 66.67 only before. */
async function splitClass() {
  const [old, fresh, links] = [{}, {}, {}];
  const halves = await split(
    async (activity) => {
      for (const [user, wins] of [
        [ADA, 3],
        [BEN, 1],
        [CY, 2],
      ])
        old[user] = await earn(activity, user, OLD, wins);
      links.ungraded = await anotherLink(activity, { title: 'Warm-up', maximum: null });
      links.past = await anotherLink(activity, { title: 'Last term' });
      links.pastUngraded = await anotherLink(activity, { title: 'Last term’s warm-up', maximum: null });
      for (const link of Object.values(links)) await earn(link, ADA, OLD, 2);
    },
    async (activity) => {
      for (const [user, wins] of [
        [ADA, 1],
        [BEN, 2],
      ])
        fresh[user] = await earn(activity, user, NEW, wins);
      await earn(links.ungraded, BEN, NEW, 1);
    },
  );
  return { ...halves, old, fresh, links };
}

const scoresUnder = async (activity, deployment) =>
  (await dashboardOf(activity, deployment)).learners
    .flatMap(({ score }) => score ?? [])
    .sort((a, b) => a - b);

const TOUCHED = ['activities', 'attempts', 'log', 'grades', 'members', 'question_sets'];
const collection = (name) => mongoose.connection.db.collection(name);
const snapshot = () => Promise.all(TOUCHED.map((name) => collection(name).find().sort({ _id: 1 }).toArray()));

describe('a course that a reinstall split', () => {
  let halves;
  beforeAll(async () => (halves = await splitClass()));

  test('is listed, and its plan is shown with nothing written', async () => {
    const { from, into, activity } = halves;
    expect((await gradebookEntry(activity, ADA)).score).toBe(33.33);
    expect((await tool.cli('course', 'join')).stdout).toContain(
      `course join course-${from} course-${into}\n`,
    );
    await projected();
    const before = await snapshot();
    const { stdout } = await join(halves);
    expect(stdout).toContain('"Last term" is only in the first');
    expect(stdout).toContain('"Warm-up" is in both');
    expect(stdout).toContain(
      'work in both, and that in the first counts. Grade sent last: 33.33. After: 100.',
    );
    expect(stdout).toContain(
      'work in both, and that in the second counts. Grade sent last: 66.67. After: 66.67.',
    );
    expect(await snapshot()).toEqual(before);
  });

  test('becomes one under either deployment, and only the grade that had fallen is sent', async () => {
    const { activity, old, fresh, links, into } = halves;
    const sent = requestsTo(activity.lms, '/scores').length;
    expect(await join(halves, '--yes')).toMatchObject({ code: 0, stderr: '' });
    await expectGrade(activity, 100, ADA);
    await projected();
    for (const deployment of [OLD, NEW]) {
      expect(await scoresUnder(activity, deployment)).toEqual([66.67, 66.67, 100]);
      expect(await scoresUnder(links.ungraded, deployment)).toEqual([33.33, 66.67]);
      for (const link of [links.past, links.pastUngraded])
        expect(await scoresUnder(link, deployment)).toEqual([66.67]);
      for (const [user, { id }] of [
        [ADA, old[ADA]],
        [BEN, fresh[BEN]],
        [CY, old[CY]],
      ])
        expect((await launchPlayer(activity, user, deployment)).id).toBe(id);
    }
    // Every target that Ada reached, in either half.
    expect((await countsFor(old[ADA])).all).toEqual([10, 0]);
    await launch(await anotherLink(activity, { title: 'Next term' }), DI, OLD);
    expect(await Activities.distinct('course', storedOf(activity))).toEqual([into]);
    expect(requestsTo(activity.lms, '/scores')).toHaveLength(sent + 1);
    expect((await join(halves, '--yes')).stdout).toBe('These are one course already.\n');
  });

  test('goes on from the work that counts, whatever an open page or an old link says', async () => {
    const { activity, old, fresh } = halves;
    const open = fresh[ADA];
    expect(
      (await open.client.call('POST', `${open.path}/batches`, open.start('1').solve().seal())).status,
    ).toBe(404);
    const cy = await launchPlayer(activity, CY, NEW);
    await cy.win('1');
    await expectGrade(activity, 100, CY);
    const submission = { ...activity, submissionUrl: (await gradebookEntry(activity, ADA)).submissionUrl };
    expect(submission.submissionUrl).toContain(open.id);
    expect((await launch(submission, USER.teacher, NEW)).boot.focus).toBe(old[ADA].id);
  });

  test('still exports and erases the attempt that does not count', async () => {
    const { activity, old, fresh, into } = halves;
    const learner = learnerIdOf(activity, ADA);
    const { courses } = JSON.parse((await tool.cli('privacy', 'export', `learner-${learner}`)).stdout);
    expect(courses.map(({ attempts }) => attempts.filter(({ log }) => log.length > 0).length)).toEqual([5]);
    await erase({ course: into, learners: [learner] });
    expect(await Log.exists({ attempt: { $in: [old[ADA].id, fresh[ADA].id] } })).toBeNull();
    expect(JSON.stringify(await Activities.find({ course: into }).lean())).not.toContain(old[ADA].id);
  });
});

test('other settings lower no grade, even in a rebuild, an excusal stands, and own questions come along', async () => {
  const question = pictureDraft(png('joined'));
  const halves = await split(
    async (activity) => {
      for (const user of [ADA, BEN]) await earn(activity, user, OLD, 3);
      const teacher = await launch(activity, USER.teacher, OLD);
      await uploadPicture(teacher, png('joined'));
      await teacher.ok('POST', '/questions', { drafts: [question] });
    },
    async (activity) => {
      const teacher = await launch(activity, USER.teacher, NEW);
      await Activities.updateMany(storedOf(activity), { $unset: { copiedFrom: 1 } });
      await teacher.ok('PUT', '/activity/settings', levels(1, 2));
      await teacher.ok('PUT', `/exceptions/${(await launchPlayer(activity, BEN, NEW)).id}`, {
        excused: true,
      });
    },
  );
  const { activity } = halves;
  const { stdout } = await join(halves, '--yes');
  expect(stdout).toContain('After: 100 (kept, though the work now earns 50).');
  expect(stdout).toContain('After: excused, so nothing is sent.');
  await projected();
  expect((await tool.cli('rebuild')).code).toBe(0);
  expect(await scoresUnder(activity, OLD)).toEqual([100]);

  const teacher = await launch(activity, USER.teacher, NEW);
  const ben = await launchPlayer(activity, BEN, OLD);
  await teacher.ok('PUT', `/exceptions/${ben.id}`, { excused: false });
  await expectOutbox(ben, { state: 'delivered', score: 100 });
  expect(requestsTo(activity.lms, '/scores').map(({ body }) => body.scoreGiven)).toEqual([100, 100, 100]);
  expect(JSON.stringify(await teacher.ok('GET', '/questions'))).toContain(question.prompt);
  expect((await fetchAs(ben.client, `/pictures/${idOfPicture(png('joined'))}`)).status).toBe(200);
  expect(await collection('pictures').distinct('holders.course')).toEqual([halves.into]);
});

describe('a join is refused', () => {
  const splitOne = () =>
    split(
      (activity) => earn(activity, ADA, OLD, 3),
      (activity) => launch(activity, ADA, NEW),
    );

  test.each([
    [
      'the halves are two courses',
      'two courses in the LMS',
      ({ from }) => Activities.updateMany({ course: from }, { rosterUrl: 'https://lms.example/other' }),
    ],
    [
      'a study’s class would be renamed',
      'is in a study',
      async ({ from }) => Activities.updateMany({ course: from }, { study: (await addStudy())._id }),
    ],
    ['retention periods differ', 'periods differ (365 and none)', ({ from }) => setRetention(from, 365)],
    [
      'the graded game has been replaced',
      'no longer set to',
      ({ into }) => Activities.updateMany({ course: into }, { 'settings.game': 'counters' }),
    ],
    [
      'an erased learner would come back',
      'privacy erase-learner',
      ({ activity, into }) => erase({ course: into, learners: [learnerIdOf(activity, ADA)] }),
    ],
  ])('if %s', async (_name, reason, prepare) => {
    const halves = await splitOne();
    await prepare(halves);
    await expect(planJoin(halves)).rejects.toThrow(reason);
  });
});

test('someone who was erased from the first half stays off the class list', async () => {
  const halves = await split(
    (activity) => earn(activity, ADA, OLD, 1),
    (activity) => launch(activity, BEN, NEW),
  );
  const { activity, from, into } = halves;
  const learner = learnerIdOf(activity, ADA);
  await erase({ course: from, learners: [learner] });
  await joinCourses(await planJoin(halves));
  await (await launch(activity, USER.teacher, NEW)).ok('POST', '/roster');
  const listed = await Members.distinct('learner', { course: into });
  expect([listed.includes(learnerIdOf(activity, CY)), listed.includes(learner)]).toEqual([true, false]);
});

test('a child in a study of several lessons keeps their pseudonym, condition, slip, collection and grades', async () => {
  const conditions = ['A', 'B'].map((name) => ({ name, options: { levels: [1] } }));
  const study = await addStudy({ span: { lessons: 3 }, stratified: true, conditions, consent: SLIP_CONSENT });
  let middle, outside, last, slip, first;
  const halves = await split(
    async (activity) => {
      await earn(activity, ADA, OLD, 3);
      middle = await anotherLink(activity, { title: 'Middle' });
      outside = await earn(middle, ADA, OLD, 3);
      await Members.updateOne(
        { learner: learnerIdOf(activity, ADA) },
        { wears: { ship: 'a', wool: 'b' }, told: 9 },
      );
    },
    async (activity) => {
      last = await anotherLink(activity, { title: 'Last' });
      const teachers = [];
      for (const lesson of [activity, middle, last]) teachers.push(await launch(lesson, USER.teacher, NEW));
      for (const teacher of teachers)
        await teacher.ok('PUT', '/activity/study', { code: study.code, revision: 1 });
      await launch(activity, ADA, NEW);
      slip = await slipOf({ ...activity, teacher: teachers[0] });
      await postSlip(slip, 'answer', { answer: 'yes', revision: 1 });
      first = await enrol(activity, ADA, NEW);
      await first.takeTest('pre', 2);
      const newest = {
        course: (await Attempts.findById(first.id).lean()).course,
        learner: learnerIdOf(activity, ADA),
      };
      await Members.updateOne(newest, { wears: { wool: 'c' }, told: 1 });
    },
  );
  const { activity, into } = halves;
  const [before] = await enrolledIn(study);
  await joinCourses(await planJoin(halves));
  // A lesson that she began only in the other half is one that she missed, as far as the study goes.
  const missed = await launchPlayer(middle, ADA, NEW);
  expect([missed.id, missed.progress.study, (await missed.result()).score]).toEqual([
    outside.id,
    undefined,
    100,
  ]);
  const next = await launchPlayer(last, ADA, OLD);
  expect(await enrolledIn(study)).toEqual([{ ...before, attempts: [first.id, next.id] }]);
  const again = await launchPlayer(activity, ADA, OLD);
  expect([again.id, (await again.result()).score]).toEqual([first.id, 100]);
  expect((await postSlip(slip, 'open')).body.answer.says).toBe('yes');
  const member = await Members.findOne({ course: into, learner: learnerIdOf(activity, ADA) }).lean();
  expect(member).toMatchObject({ wears: { ship: 'a', wool: 'c' }, told: 9 });
});

// It stops the server, so it comes last.
test('groups and supports come along, and a learner keeps the supports of both halves', async () => {
  const inHalf = (deployment, supports, group) => async (activity) => {
    const teacher = await launch(activity, USER.teacher, deployment);
    await earn(activity, ADA, deployment, 1);
    const learners = [learnerIdOf(activity, ADA)];
    await teacher.ok('PUT', '/learners', { learners, supports });
    if (group) await teacher.ok('POST', '/groups', { ...group, learners, grades: 'keep' });
  };
  const otters = { name: 'Otters', levels: { bublz: { levels: [1, 2] } } };
  const halves = await split(inHalf(OLD, { calm: true }, otters), inHalf(NEW, { readAloud: true }));
  await joinCourses(await planJoin(halves));
  const { progress } = await launchPlayer(halves.activity, ADA, NEW);
  expect(progress.exceptions).toMatchObject({ levels: { levels: [1, 2] }, supports: ['readAloud', 'calm'] });
});

test('a join that is cut short at any write, and run again, ends as one that was not', async () => {
  await finishAllErasures();
  for (const name of TOUCHED) await collection(name).deleteMany();
  const halves = await splitClass();
  await Activities.updateMany({ course: halves.into }, { 'settings.options.levels': [1, 2] });
  await projected();
  await tool.stop();
  const start = await snapshot();
  const run = async () => joinCourses(await planJoin(halves));
  const outcome = () =>
    Promise.all([
      Activities.find({}, '-revision -pending').sort('_id').lean(),
      Attempts.find({}, 'activity course').sort('_id').lean(),
      Grades.find({}, '-version -sendAt').sort('_id').lean(),
      Members.find().sort('_id').lean(),
      Log.find({}, 'attempt position added -_id').sort('attempt position').lean(),
    ]);
  await run();
  const whole = await outcome();

  let writesLeft;
  const { prototype } = mongoose.mongo.Collection;
  const spies = ['updateOne', 'updateMany', 'replaceOne', 'deleteMany'].map((name) => {
    const write = prototype[name];
    return jest.spyOn(prototype, name).mockImplementation(function (...args) {
      return writesLeft-- <= 0 ? Promise.reject(new Error('cut short')) : write.apply(this, args);
    });
  });
  let writes = 0;
  for (; ; writes++) {
    writesLeft = Infinity;
    for (const [i, name] of TOUCHED.entries()) {
      await collection(name).deleteMany();
      if (start[i].length > 0) await collection(name).insertMany(start[i]);
    }
    writesLeft = writes;
    const failure = await run().catch(({ message }) => message);
    if (!failure) break;
    expect(failure).toBe('cut short');
    writesLeft = Infinity;
    await run();
    expect([writes, await outcome()]).toEqual([writes, whole]);
  }
  for (const spy of spies) spy.mockRestore();
  expect(writes).toBeGreaterThan(20);
}, 300_000);
