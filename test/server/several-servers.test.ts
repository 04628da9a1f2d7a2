import { expectGrade, expectOutbox } from '../support/grades';
import { beginLaunch } from '../support/launch';
import { addActivity, requestsTo, startLms, stopEveryLms } from '../support/lms';
import { launchPlayer } from '../support/player';
import { useTool } from '../support/tool';
import { eventually } from '../support/wait';

const tool = useTool({ PLAYPROOF_LMS_TIMEOUT_MS: '5000' });
let second;
beforeAll(async () => (second = await tool.another()));
afterAll(() => Promise.all([second.stop(), stopEveryLms()]));

const classOf = (size) =>
  Array.from({ length: size }, (_, i) => ({
    id: i + 1,
    name: `Simulated student ${i + 1}`,
    role: 'student',
  }));

test('a launch that one server begins, another finishes', async () => {
  const { finish } = await beginLaunch(await addActivity(await startLms(tool)));
  expect((await finish({ url: `${second.url}/lti/launch` })).status).toBe(200);
  expect((await finish()).code).toBe('LOGIN_USED');
});

test('two servers send each grade exactly once', async () => {
  const users = classOf(12);
  const activity = await addActivity(await startLms(tool, 'canvas'), {}, {}, { users });
  const players = await Promise.all(users.map(({ id }) => launchPlayer(activity, id)));
  for (const player of players.slice(6)) player.client.toolUrl = second.url;
  await Promise.all(players.map((player) => player.win('1', 3)));
  for (const player of players) await expectOutbox(player, { state: 'delivered', deliveredScore: 100 });
  expect(requestsTo(activity.lms, '/scores')).toHaveLength(12);
});

test('a grade whose sender is killed in mid-request is delivered by another server', async () => {
  await second.stop();
  const activity = await addActivity(await startLms(tool, 'moodle'));
  const player = await launchPlayer(activity);
  activity.lms.intercept = (request, _response, next) => request.path.endsWith('/scores') || next();
  await player.win('1', 3);
  await eventually(() => expect(requestsTo(activity.lms, '/scores')).not.toEqual([]));
  await tool.stop('SIGKILL');
  activity.lms.intercept = null;
  // The LMS fetches the tool's keys from the public URL, and has them cached from the first token.
  await second.start();
  await expectGrade(activity, 100);
});
