import {
  button,
  closeEveryBrowser,
  expectGoodScreen,
  openActivity,
  openBrowser,
  saved,
} from '../support/browser';
import { expectGrade } from '../support/grades';
import { USER, addActivity, startLms, stopEveryLms } from '../support/lms';
import { launchPlayer } from '../support/player';
import { useTool } from '../support/tool';
import { shown } from './bublz-steps';
import { routeOnScreen, sailOn, sailToTarget, sayTotal } from './bublz-voyage-steps';

const tool = useTool();
afterEach(closeEveryBrowser);
afterAll(stopEveryLms);

async function openVoyage(browserOptions, options, prepare = async (_player) => {}) {
  const activity = await addActivity(await startLms(tool), { options: { mode: 'voyage', ...options } });
  await prepare(await launchPlayer(activity));
  const browser = await openBrowser(browserOptions);
  const frame = await openActivity(browser.page, activity, USER.student);
  return { ...browser, activity, frame, look: (name) => expectGoodScreen(browser.page, frame, name) };
}

const guideSays = (frame, words) => frame.locator('.guide [role="status"]', { hasText: words }).waitFor();

test('a child on a phone learns to say totals, plays on offline, and explores an island', async () => {
  const { page, frame, activity, errors, look } = await openVoyage({ size: 'phone' }, { seas: [1] });
  await button(frame, 'Let’s play!').click();
  await guideSays(frame, 'say the total before the bubbles land');
  await sayTotal(frame, 0, 6);
  await guideSays(frame, 'Not 6. Start after 3 and count on: 4, 5, 6, 7.');
  await look('voyage-say');
  await sailToTarget(frame);

  await page.context().setOffline(true);
  for (let target = 0; target < 3; target++) {
    await sailOn(frame);
    await sailToTarget(frame);
  }
  await frame.getByRole('dialog', { name: 'Island explored!' }).waitFor();
  await look('voyage-end');
  await page.context().setOffline(false);
  await button(frame.getByRole('dialog'), 'Close').click();
  expect(await frame.locator('.stop[aria-current]').textContent()).toContain('Sunny Lagoon 2');
  await look('voyage-map');
  await expectGrade(activity, 16.67);
  expect(errors).toEqual([]);
});

test('by keyboard with reduced motion, a route is mended after a reload, and hundreds are said', async () => {
  const sideways = { size: 'sideways', reducedMotion: 'reduce' };
  const opened = await openVoyage(sideways, { seas: [2, 5] }, (player) => player.start('2-4').send());
  const { page, activity, errors } = opened;
  const { keyboard } = page;
  let { frame } = opened;
  await guideSays(frame, 'A pearl!');
  const { route } = await routeOnScreen(frame);
  await frame.locator('h1').focus();
  for (const key of [String(route[0] + 1), 'Enter', 'Enter']) await keyboard.press(key);
  await guideSays(frame, 'Change your route.');
  await saved(frame);

  frame = await openActivity(page, activity, USER.student);
  await guideSays(frame, 'Change your route.');
  await expectGoodScreen(page, frame, 'voyage-plan');
  await frame.locator('h1').focus();
  for (const key of [String(route[1] + 1), String(route[2] + 1), 'Enter']) await keyboard.press(key);
  await frame.getByRole('dialog', { name: 'You got there!' }).waitFor();

  await keyboard.press('Escape');
  await button(frame, 'Midnight Deep').press('Enter');
  await button(frame, /^Midnight Deep 4/).press('Enter');
  await guideSays(frame, 'A gold bubble holds a hundred!');
  const next = await routeOnScreen(frame);
  const chosen = frame.locator('.helm .moves button').nth(next.route[0]);
  await chosen.press('Space');
  await keyboard.type(String(next.totals[0]));
  await keyboard.press('Enter');
  await guideSays(frame, `Yes, ${next.totals[0]}!`);
  const held = await frame.locator('.big-bubbles [data-there="true"]').allTextContents();
  expect(held.reduce((sum, each) => sum + Number(each), 0)).toBe(await shown(frame, 'count'));
  await keyboard.press('ArrowRight');
  await guideSays(frame, 'How many will there be?');
  await expectGoodScreen(page, frame, 'voyage-hundreds');
  expect(errors).toEqual([]);
});

test('a child who is ahead meets doubling in the first sea, even offline', async () => {
  const options = { seas: [1, 4], fitted: { minutes: 10 } };
  const { page, frame, activity, errors, look } = await openVoyage({ size: 'phone' }, options);
  await button(frame, 'Let’s play!').click();
  await sailToTarget(frame);
  await page.context().setOffline(true);
  const doubling = frame.locator('.helm .moves strong', { hasText: '×2' });
  for (let target = 0; target < 25; target++) {
    await sailOn(frame);
    if ((await doubling.count()) > 0) break;
    await sailToTarget(frame);
  }
  await guideSays(frame, '×2 gives every bubble a twin.');
  await look('voyage-ahead');
  await sailToTarget(frame);
  await page.context().setOffline(false);
  await saved(frame);
  const { progress } = await (await launchPlayer(activity)).view();
  expect(progress.run.state).toMatchObject({ maths: 'double', status: 'won' });
  expect(errors).toEqual([]);
});
