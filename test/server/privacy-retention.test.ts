import { Attempts } from '../../server/core/attempts/model';
import { Members } from '../../server/core/courses/members';
import { eraseExpired } from '../../server/features/privacy/erase';
import { DAY_MS } from '../../shared/durations';
import { launch } from '../support/launch';
import { startLms, stopEveryLms } from '../support/lms';
import { launchPlayer } from '../support/player';
import { learnerIdOf } from '../support/study';
import { useTool } from '../support/tool';
import { eventually } from '../support/wait';
import {
  CONFIRM,
  collectionsWith,
  erasuresFinishNow,
  newStudent,
  playedCourse,
  signsOf,
} from './privacy-steps';

const tool = useTool();
let lms;
beforeAll(async () => (lms = await startLms(tool)));
afterAll(stopEveryLms);

/** As if the student had last been in the course so many days ago. */
async function age({ activity, course }, student, days) {
  const [whose, then] = [{ course, learner: learnerIdOf(activity, student.id) }, Date.now() - days * DAY_MS];
  await Attempts.updateMany(whose, { startedAt: then, seenAt: then, workedAt: then });
  await Members.updateMany(whose, { seenOn: new Date(then).setUTCHours(0, 0, 0, 0) });
}

const vanishes = (signs) => eventually(async () => expect(await collectionsWith(signs)).toEqual([]));

test("a teacher's period erases those who have been away that long, in that course alone", async () => {
  const students = [newStudent(), newStudent(), newStudent()];
  const [away, recent, returned] = students;
  const outsider = newStudent();
  const [played, other] = [await playedCourse(lms, ...students), await playedCourse(lms, outsider)];
  const { teacher } = played;
  await Promise.all([age(played, away, 32), age(played, recent, 29), age(played, returned, 90)]);
  await age(other, outsider, 90);
  await launch(played.activity, returned.id);
  await teacher.ok('POST', '/roster');
  const signs = await signsOf(played, away);

  expect(await teacher.ok('GET', '/privacy')).toMatchObject({ courseDays: null, siteDays: null });
  expect(await teacher.ok('POST', '/privacy/retention/preview', { days: 30 })).toEqual({
    people: 1,
    attempts: 1,
  });
  for (const body of [{ days: 30 }, { days: 6, ...CONFIRM }, { days: 30.5, ...CONFIRM }])
    expect((await teacher.call('PUT', '/privacy/retention', body)).status).toBe(400);
  expect(await collectionsWith(signs)).toEqual(['attempts', 'grades', 'log', 'members']);

  await teacher.ok('PUT', '/privacy/retention', { days: 30, ...CONFIRM });
  await vanishes(signs);
  for (const player of [...played.players.slice(1), ...other.players])
    expect((await player.view()).batches).toBe(1);
  expect(await teacher.ok('PUT', '/privacy/retention', { days: null })).toEqual({
    courseDays: null,
    siteDays: null,
  });
});

test("the command's period covers every course, says first what it would erase, and can be ended", async () => {
  const [away, undated] = [newStudent(), newStudent()];
  const played = await playedCourse(lms, away);
  await played.teacher.ok('PUT', '/privacy/retention', { days: 3000, ...CONFIRM });
  await age(played, away, 400);
  const { course } = played;
  await Members.updateMany({ course, name: away.name }, { $unset: { seenOn: 1 } });
  await Members.create({ _id: 'undated', course, learner: 'undated', sub: 'undated', name: undated.name });
  const signs = await signsOf(played, away);

  expect(await tool.cli('privacy', 'retention', '365')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('Today that is 1 person and 1 attempt.'),
  });
  expect((await tool.cli('privacy', 'retention', 'a year', '--yes')).stderr).toContain(
    'whole number of days',
  );
  expect((await played.teacher.ok('GET', '/privacy')).siteDays).toBeNull();

  expect((await tool.cli('privacy', 'retention', '365', '--yes')).stdout).toContain('Every course: 365 days');
  await vanishes(signs);
  await eventually(async () =>
    expect((await Members.findById('undated').lean()).seenOn).toBeInstanceOf(Date),
  );
  expect((await tool.cli('privacy', 'retention', 'off')).stdout).toBe(`course-${course}: 3000 days\n`);
});

test('a last pass takes what was written meanwhile of those still away, and nothing of one who came back', async () => {
  const students = [newStudent(), newStudent()];
  const played = await playedCourse(lms, ...students);
  const { activity, course } = played;
  const learners = students.map(({ id }) => learnerIdOf(activity, id));
  const signs = await signsOf(played, students[0]);
  for (const student of students) await age(played, student, 32);
  const late = await Attempts.collection.findOne({ course, learner: learners[0] });
  await eraseExpired({ course, learners }, new Date(Date.now() - 30 * DAY_MS));
  await Attempts.collection.insertOne(late);
  const returned = await launchPlayer(activity, students[1].id);
  await erasuresFinishNow();
  expect([await collectionsWith(signs), (await returned.view()).id]).toEqual([[], returned.id]);
});
