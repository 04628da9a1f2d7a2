import { expectGrade, expectOutbox } from '../support/grades';
import { launch } from '../support/launch';
import { USER, addActivity, requestsTo, startLms, stopEveryLms } from '../support/lms';
import { answerKeys, launchPlayer } from '../support/player';
import { useTool } from '../support/tool';

const tool = useTool();
let lms;
beforeAll(async () => (lms = await startLms(tool)));
afterAll(stopEveryLms);

const hinted = (player) => player.start('1').add({ type: 'hint', atMs: 0 }).solve().send();

/** Knows nothing in the pre-test, finishes the level with one hint (2/3), and gets two post-test answers right. */
async function playThrough(activity) {
  const player = await launchPlayer(activity);
  await player.takeTest('pre', 0);
  await hinted(player);
  await player.win('1', 2);
  await player.add({ type: 'leave-play' }).send();
  await player.takeTest('post', 2);
  return { player, post: 2 / (await answerKeys(player.id, 'post')).length };
}

test.each([
  ['game', {}, () => 2 / 3],
  ['post', {}, (post) => post],
  ['completion', {}, () => 1],
  ['mix', { weights: { game: 3, post: 2, completion: 1 } }, (post) => (2 + 2 * post + 1) / 6],
])('the grade can be for %s, and the pre-test is no part of it', async (basis, more, share) => {
  const activity = await addActivity(lms, { tests: true, grading: { basis, ...more } });
  const { post } = await playThrough(activity);
  await expectGrade(activity, Number((100 * share(post)).toFixed(2)));
});

test('with nothing graded, nothing is sent', async () => {
  const activity = await addActivity(await startLms(tool), { tests: true, grading: { basis: 'none' } });
  const { player } = await playThrough(activity);
  await expectOutbox(player, { state: 'idle', sendAt: null });
  expect([(await player.result()).score, requestsTo(activity.lms, '/scores')]).toEqual([null, []]);
});

test('after 100% and then less, the gradebook keeps the best, and the result says so', async () => {
  const activity = await addActivity(lms);
  const player = await launchPlayer(activity);
  await player.win('1', 3);
  await expectOutbox(player, { state: 'delivered', score: 100 });
  await hinted(player);
  expect(await player.result()).toMatchObject({
    score: 100,
    levels: [{ grade: 1, latest: 2 / 3 }],
    delivery: { state: 'delivered', deliveredScore: 100 },
  });
});

test('with first tries only, better play later does not count, until the teacher switches to the best', async () => {
  const activity = await addActivity(lms, { grading: { tries: 'first' } });
  const player = await launchPlayer(activity);
  await hinted(player);
  await player.win('1', 4);
  await expectGrade(activity, 66.67);
  const { workedAt } = await expectOutbox(player, { state: 'delivered' });

  const teacher = await launch(activity, USER.teacher);
  const { settings } = await teacher.ok('GET', '/activity');
  await teacher.ok('PUT', '/activity/settings', { ...settings, grading: { tries: 'best' } });
  await expectGrade(activity, 100);
  await expectOutbox(player, { workedAt });
});

test.each([
  [{ tests: false, grading: { basis: 'post' } }, 'the tests are off'],
  [{ grading: { basis: 'mix', weights: { game: 0, post: 0, completion: 0 } } }, 'weight above 0'],
  [{ options: { levels: [] } }, 'at least one level'],
  [{ game: 'chess' }, 'must be one of: bublz'],
])('the settings %j are refused with the cause', async (settings, cause) => {
  const teacher = await launch(await addActivity(lms), USER.teacher);
  const reply = await teacher.call('PUT', '/activity/settings', { game: 'bublz', ...settings });
  expect(reply).toMatchObject({ status: 400, body: { message: expect.stringContaining(cause) } });
});
