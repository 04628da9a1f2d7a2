import { erase, eraseExpired } from '../../../server/features/privacy/erase';
import { ErasedMarks } from '../../../server/features/privacy/model';
import { enrolledIn } from '../../../server/features/studies/enrolled';
import { FormerParticipants, Participants, Studies } from '../../../server/features/studies/model';
import { download, tablesIn, unzip } from '../../support/exports';
import { launch } from '../../support/launch';
import { USER, startLms, stopEveryLms } from '../../support/lms';
import { launchPlayer } from '../../support/player';
import { addResearcher } from '../../support/researcher';
import {
  addSecondActivity,
  addStudy,
  addStudyActivity,
  answerAs,
  decline,
  enrol,
  joinStudy,
  learnerIdOf,
  openPlaytest,
  startAsVolunteer,
} from '../../support/study';
import { useTool } from '../../support/tool';
import { eventually } from '../../support/wait';
import { CONFIRM, erasuresFinish } from '../privacy-steps';

const tool = useTool();
let lms, researcher;
beforeAll(async () => ([lms, researcher] = [await startLms(tool), await addResearcher(tool)]));
afterAll(stopEveryLms);

const FIRST = { version: '1', text: 'We record answers.', assent: 'Will you help?', guardian: true };
const YES = { agrees: true, assents: true };

/** A study with one activity, and the ways in which its teacher, its researcher and one child act on it. */
async function classIn(changes = { consent: FIRST }) {
  const study = await addStudy(changes, researcher.id);
  const activity = await addStudyActivity(lms, study);
  const [child, learner] = [await launch(activity), learnerIdOf(activity, USER.student)];
  let revision = 1;
  return {
    study,
    activity,
    child,
    learner,
    record: () => Participants.findOne({ study: study._id }).lean(),
    tick: (more) =>
      activity.teacher.call('PUT', '/activity/study/guardians', {
        learners: [learner],
        recorded: true,
        ...more,
      }),
    answer: (answer) => child.call('POST', '/study/consent', { revision, ...answer }),
    edit: (edits) =>
      researcher.ok('PUT', `/research/studies/${study._id}`, {
        protocol: { ...study.protocol, ...edits },
        revision: revision++,
      }),
    exported: async () => tablesIn(unzip(await download(researcher, study))).participants,
  };
}

const rowIn = async (activity) =>
  (await activity.teacher.ok('GET', '/activity/study')).learners.find(({ name }) => name === 'Student 1');

/** Leaves the records as they were stored before ticks had a version. */
const asReleased = ({ _id }) =>
  Participants.updateMany({ study: _id }, { $unset: { guardianVersion: 1, guardianText: 1 } });

describe('a guardian’s tick', () => {
  test.each([
    ['a new version', { version: '2', text: 'We record answers and moves.' }],
    ['new words under the same version', { version: '1', text: 'We record answers and moves.' }],
  ])('is asked for again after %s', async (_name, changes) => {
    const { activity, child, tick, edit, answer, exported } = await classIn();
    await tick();
    await edit({ consent: { ...FIRST, ...changes } });
    expect(await rowIn(activity)).toMatchObject({ status: 'unasked', guardian: false, tickOutdated: true });
    expect((await child.ok('GET', '/study')).guardianMissing).toBe(true);
    expect((await answer(YES)).body.code).toBe('NO_GUARDIAN');
    expect((await tick({ revision: 1 })).body.code).toBe('STUDY_CHANGED');
    expect((await answer(YES)).body.code).toBe('NO_GUARDIAN');

    await tick({ revision: 2 });
    expect(await rowIn(activity)).toMatchObject({ guardian: true, tickOutdated: false });
    await answer(YES);
    expect(await exported()).toMatchObject([
      {
        consent_version: changes.version,
        guardian_consent: 'TRUE',
        guardian_consent_version: changes.version,
      },
    ]);
  });

  test('outlasts an edit that leaves the consent text alone', async () => {
    const { tick, edit, answer } = await classIn();
    await tick();
    await edit({ title: 'A better title' });
    expect((await answer(YES)).body.enrolled).toBe(true);
  });

  test('to an older text is not exported by a study that has stopped asking guardians', async () => {
    const { tick, edit, answer, exported } = await classIn();
    await tick();
    await edit({ consent: { ...FIRST, version: '2', guardian: false } });
    await answer(YES);
    expect(await exported()).toMatchObject([{ guardian_consent: 'FALSE', guardian_consent_version: '' }]);
  });

  test('that names no text stands if the study was never edited, and is otherwise asked for again', async () => {
    const { study, activity, tick, edit, answer } = await classIn();
    await tick();
    await asReleased(study);
    expect(await rowIn(activity)).toMatchObject({ guardian: true });
    await edit({ consent: { ...FIRST, version: '2' } });
    expect(await rowIn(activity)).toMatchObject({ guardian: false, tickOutdated: true });
    expect((await answer(YES)).body.code).toBe('NO_GUARDIAN');
    await tick();
    expect((await answer(YES)).body.enrolled).toBe(true);
  });

  test('that names no text is exported with a version only where no other is possible', async () => {
    const { study, activity, tick, edit, answer, exported } = await classIn();
    await edit({ consent: { ...FIRST, version: '2' } });
    await tick();
    await answer(YES);
    await launch(activity, USER.otherStudent);
    await tick({ learners: [learnerIdOf(activity, USER.otherStudent)] });
    await enrol(activity, USER.otherStudent);
    await answerAs(await startAsVolunteer(await openPlaytest(tool, study)));
    await asReleased(study);
    const rows = (await exported()).toSorted((a, b) => a.enrolled_at.localeCompare(b.enrolled_at));
    expect(rows.map((row) => [row.guardian_consent, row.guardian_consent_version])).toEqual([
      ['TRUE', ''],
      ['TRUE', '2'],
      ['TRUE', '2'],
    ]);
  });
});

describe('an answer', () => {
  test('of no to a text that has been replaced is not stored under the new version', async () => {
    const { edit, answer, record } = await classIn({});
    await edit({ consent: { version: '2', text: 'Other words.' } });
    await answer({ agrees: false, revision: 1 });
    expect(await record()).toMatchObject({ status: 'declined', consentVersion: null });
  });

  test('of yes after the study has closed is told why it did not enrol', async () => {
    const { study, answer, record } = await classIn({});
    const volunteer = await startAsVolunteer(await openPlaytest(tool, study));
    await researcher.ok('PUT', `/research/studies/${study._id}/enrolment`, { open: false });
    expect((await answer(YES)).body).toMatchObject({ enrolled: false, closed: true });
    const late = await volunteer.call('POST', '/study/consent', { revision: 1, ...YES });
    expect([late.body.code, await record()]).toEqual(['PLAYTEST_ENDED', null]);
  });

  test.each([{ unasked: true }, {}])('to play while the tick is missing is not a no: %j', async (more) => {
    const { study, activity, child, tick, answer, record } = await classIn();
    await answer({ agrees: false, ...more });
    expect([(await child.ok('POST', '/attempts')).progress.study, await record()]).toEqual([undefined, null]);
    expect(await rowIn(activity)).toMatchObject({ status: 'unasked', beganUnasked: true });
    await tick();
    expect((await answer(YES)).body.enrolled).toBe(false);
    expect((await enrol(await addSecondActivity(activity, study))).progress.study).toBeDefined();
  });

  test('to play without the study, just as the tick arrives, leads to the question', async () => {
    const { child, tick, answer } = await classIn();
    await tick();
    await answer({ agrees: false, unasked: true });
    expect((await child.call('POST', '/attempts')).body.code).toBe('CONSENT_FIRST');
    expect((await answer(YES)).body.enrolled).toBe(true);
  });
});

test('a second activity shows a participant as taking part, and withdraws them from the first', async () => {
  const { study, activity, learner } = await classIn({});
  const first = await enrol(activity);
  const second = await addSecondActivity(activity, study);
  const there = await launchPlayer(second);
  expect([(await first.view()).study, (await there.view()).study]).toEqual([undefined, 'elsewhere']);
  expect([await rowIn(activity), await rowIn(second)]).toMatchObject([
    { status: 'in', elsewhere: false },
    { status: 'in', elsewhere: true },
  ]);

  await second.teacher.ok('POST', '/activity/study/withdrawals', { learner });
  expect([await enrolledIn(study), (await rowIn(second)).status]).toEqual([[], 'out']);
  expect([(await first.view()).study, (await there.view()).study]).toEqual(['just-left', undefined]);
  const back = await launchPlayer(activity);
  await back.win('1');
  expect((await back.view()).study).toBeUndefined();
});

test('whoever had answered plays outside the study after any erasure, and is counted once', async () => {
  const withdraw = async (activity) => (await enrol(activity)).client.ok('POST', '/study/withdrawal');
  const byTeacher = ({ activity, learner }) =>
    activity.teacher.ok('POST', `/privacy/learners/${learner}/erase`, CONFIRM);
  const cases = [
    { name: 'took part', answer: enrol, remove: byTeacher, withdrew: 1 },
    { name: 'had withdrawn', answer: withdraw, remove: byTeacher, withdrew: 1 },
    { name: 'said no', answer: decline, remove: byTeacher, withdrew: 0 },
    { name: 'course', answer: enrol, remove: ({ course }) => erase({ course, learners: null }), withdrew: 1 },
    {
      name: 'retention',
      answer: enrol,
      remove: ({ course, learner }) => eraseExpired({ course, learners: [learner] }, new Date()),
      withdrew: 0,
    },
  ];
  // They are erased together, so that they share the wait for the last pass.
  const erased = [];
  for (const each of cases) {
    const made = await classIn({});
    await each.answer(made.activity);
    await each.remove({ ...made, course: (await made.record()).course });
    erased.push({ ...each, ...made });
  }
  await erasuresFinish();
  expect((await erased[0].child.call('GET', '/study')).body).toMatchObject({
    code: 'NO_SESSION',
    erased: true,
  });

  for (const { name, study, activity, learner, withdrew, record } of erased) {
    const teacher = await eventually(() => joinStudy(activity, study));
    const child = await eventually(async () => {
      const client = await launch(activity);
      await client.ok('POST', '/study/consent', { revision: 1, ...YES });
      return client;
    });
    await teacher.ok('PUT', '/activity/study/guardians', { learners: [learner], recorded: true });
    expect({
      name,
      inStudy: (await child.ok('POST', '/attempts')).progress.study,
      record: await record(),
      status: (await rowIn({ teacher })).status,
      withdrew: Object.values((await Studies.findById(study._id).lean()).withdrawn),
      kept: await FormerParticipants.find({ study: study._id }).lean(),
    }).toEqual({
      name,
      record: null,
      status: 'out',
      withdrew: withdrew ? [1] : [],
      kept: [{ _id: expect.any(String), study: study._id }],
    });
  }
  // One child in five studies has five digests, and none of them is the erasure's own.
  const digests = await FormerParticipants.distinct('_id');
  expect([digests.length, await ErasedMarks.exists({ _id: { $in: digests } })]).toEqual([5, null]);
});

test('a child who was only ticked is asked afresh after an erasure', async () => {
  const { study, activity, learner, tick, record } = await classIn();
  await tick();
  await eraseExpired({ course: (await record()).course, learners: [learner] }, new Date());
  expect([await record(), await FormerParticipants.countDocuments({ study: study._id })]).toEqual([null, 0]);
  expect((await (await launch(activity)).call('POST', '/attempts')).body.code).toBe('CONSENT_FIRST');
});

test('deleting a study deletes its digests', async () => {
  const { study, activity, record } = await classIn({});
  await decline(activity);
  await eraseExpired({ course: (await record()).course, learners: null }, new Date());
  expect(await FormerParticipants.countDocuments({ study: study._id })).toBe(1);
  await researcher.ok('DELETE', `/research/studies/${study._id}`);
  expect(await FormerParticipants.countDocuments({ study: study._id })).toBe(0);
});
