import { Log, SetAside } from '../../server/attempts/model';
import { CONFIRM, erasuresFinish } from '../server/privacy-steps';
import { button, closeEveryBrowser, openActivity, openBrowser } from '../support/browser';
import { launch } from '../support/launch';
import { USER, addActivity, startLms, stopEveryLms } from '../support/lms';
import { launchPlayer } from '../support/player';
import { learnerIdOf } from '../support/study';
import { useTool } from '../support/tool';
import { eventually } from '../support/wait';
import { moveButton } from './bublz-steps';

const tool = useTool();
afterEach(closeEveryBrowser);
afterAll(stopEveryLms);

test('moves left unsent in a browser come back neither from the open page nor at the next launch', async () => {
  const activity = await addActivity(await startLms(tool), { options: { levels: [1], minTarget: 40 } });
  const player = await launchPlayer(activity);
  await player.start('1').send();
  const attempt = player.id;
  const { context, page } = await openBrowser({ reducedMotion: 'reduce' });
  const frame = await openActivity(page, activity, USER.student);
  await context.route('**/batches', (route) => route.abort());
  await moveButton(frame, 4).click();
  await frame.getByText('Waiting to save').waitFor();

  const teacher = await launch(activity, USER.teacher);
  await teacher.ok('POST', `/privacy/learners/${learnerIdOf(activity, USER.student)}/erase`, CONFIRM);
  await context.unrouteAll({ behavior: 'wait' });
  await frame
    .getByText(/open the activity again/i)
    .first()
    .waitFor();
  await erasuresFinish();
  await eventually(() => launchPlayer(activity));

  const again = await openActivity(page, activity, USER.student);
  await button(again, 'Let’s play!').waitFor();
  expect([await Log.countDocuments({ attempt }), await SetAside.countDocuments({ attempt })]).toEqual([0, 0]);
  expect(await again.evaluate(() => Object.keys(localStorage).join())).not.toContain(attempt);
});
