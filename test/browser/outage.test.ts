import mongoose from 'mongoose';
import { button, closeEveryBrowser, openActivity, openBrowser, saved, snap } from '../support/browser';
import { expectGrade } from '../support/grades';
import { USER, addActivity, gradebookEntry, startLms, stopEveryLms } from '../support/lms';
import { launchPlayer } from '../support/player';
import { startToolBehindRelay } from '../support/relay';
import { shortestChanges, shown, winTarget } from './bublz-steps';

let tool, outage;
beforeAll(async () => ({ tool, outage } = await startToolBehindRelay()));
afterAll(async () => {
  await Promise.all([closeEveryBrowser(), tool.stop(), stopEveryLms()]);
  outage.cut();
  await mongoose.connection.dropDatabase();
  await mongoose.disconnect();
});

test('a student plays a whole level while the database is away, and all of it is saved afterwards', async () => {
  const activity = await addActivity(await startLms(tool));
  const player = await launchPlayer(activity);
  await player.start('1').send();
  const { page, errors } = await openBrowser();
  const frame = await openActivity(page, activity, USER.student);
  await shown(frame, 'target');

  outage.cut();
  const refused = page.waitForResponse((reply) => reply.url().endsWith('/batches') && reply.status() === 503);
  const moves = [];
  for (const onward of ['Next target', 'Next target', 'See my friends']) {
    moves.push((await shortestChanges(frame)).length);
    await winTarget(frame);
    await button(frame, onward).click();
  }
  await refused;
  await frame.getByText('Waiting to save').waitFor();
  await snap(page, 'database-away');
  expect(await gradebookEntry(activity)).toBeNull();

  await outage.end();
  await saved(frame);
  const { earlierRuns, run } = (await player.view()).progress;
  expect([...earlierRuns, run].map((each) => each.moves)).toEqual(moves);
  await expectGrade(activity, 100);
  expect(errors).toEqual([]);
});
