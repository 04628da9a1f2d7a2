import { HOUR_MS } from '../../shared/durations';
import {
  button,
  closeEveryBrowser,
  expectGoodScreen,
  openActivity,
  openBrowser,
  reload,
  saved,
} from '../support/browser';
import { USER, startLms, stopEveryLms } from '../support/lms';
import { addPractice, goTo, launchTerm } from '../support/term';
import { useTool } from '../support/tool';
import { eventually } from '../support/wait';
import { shown } from './bublz-steps';
import { readRoll, tapAnswer } from './grandprix-steps';
import {
  atHome,
  doneDialog,
  goHome,
  mashTarget,
  nextTarget,
  passBublzTutorial,
  pickGame,
  pressMove,
  ringWords,
  solveTarget,
  starredDays,
  think,
} from './practice-steps';
import { answerQuestion } from './test-steps';

const tool = useTool();
let lms, page, context, errors;
beforeAll(async () => {
  await goTo('2031-03-03T09:00-05:00');
  lms = await startLms(tool);
  ({ page, context, errors } = await openBrowser({ size: 'phone', reducedMotion: 'reduce' }));
  await page.clock.install();
});
afterAll(closeEveryBrowser);
afterAll(stopEveryLms);

const start = '2031-03-03';
const games = (...names) => names.map((game) => ({ game }));
const notice = (frame, words) => frame.locator('.visit-bar').getByText(words).waitFor();
const secondsByDay = async (activity) =>
  (await launchTerm(activity, USER.student)).view.days.map(({ ms }) => ms / 1000);

test('the second tap is a move in every game, on the first visit too, and a check-up shows no score', async () => {
  const plan = { start, checkUps: [1], games: games('bublz', 'counters', 'grandprix', 'boolean') };
  const activity = await addPractice(lms, plan);
  const frame = await openActivity(page, activity, USER.student);
  const { client, view } = await launchTerm(activity, USER.student);
  await atHome(frame);
  const suggested = view.games.find(({ game }) => game === view.suggested).title;
  expect((await frame.locator('.home-choices button strong').allTextContents()).slice(0, 2)).toEqual([
    'Check-up',
    suggested,
  ]);
  await expectGoodScreen(page, frame, 'practice-home');

  const firstMoves = {
    bublz: () => pressMove(frame, 'small'),
    counters: () => frame.locator('[data-cube][data-marked="true"], [data-cube]').first().tap(),
    grandprix: async () => tapAnswer(frame, (await readRoll(frame)).right),
    boolean: () => frame.locator('.pad button').first().tap(),
  };
  for (const { game, title } of view.games) {
    await pickGame(frame, title);
    await notice(frame, 'Learn first');
    await saved(frame);
    const presses = async () => {
      const { moves, refusedMoves } = (await client.ok('POST', '/term/visits', { game })).progress.run;
      return moves + refusedMoves;
    };
    const before = await presses();
    await firstMoves[game]();
    await saved(frame);
    expect([game, await presses()]).toEqual([game, before + 1]);
    await goHome(frame);
  }

  await pickGame(frame, 'Sol Grand Prix');
  await button(frame, 'Menu').click();
  await button(frame, /^Cadets/).waitFor();
  expect(await frame.locator('.gp-card:has(.gp-rocket)').count()).toBe(0);
  await goHome(frame);

  await button(frame, /^Check-up/).click();
  await button(frame, 'Start').click();
  await button(frame, 'Got it').click();
  for (let number = 1; number <= 9; number++) await answerQuestion(frame, number, null);
  await frame.getByRole('heading', { name: 'Thank you!' }).waitFor();
  expect(await frame.locator('main').innerText()).not.toMatch(/\d/);
  await button(frame, 'Pick a game').click();
  await atHome(frame);
  expect(await button(frame, /^Check-up/).count()).toBe(0);
  expect(errors).toEqual([]);
});

test('a child is told when time does not count, keeps a puzzle’s time at home, and is told once that they are done', async () => {
  const activity = await addPractice(lms, { start });
  const frame = await openActivity(page, activity, USER.student);
  await pickGame(frame, 'Bublz');
  await passBublzTutorial(frame);
  expect(await frame.getByRole('progressbar').count()).toBe(1);
  await solveTarget(frame, 60_000);
  expect(await ringWords(frame)).toBe('1 of 2 minutes');
  await nextTarget(frame);

  await think(frame, 200_000);
  await notice(frame, 'Your ring is resting');
  await expectGoodScreen(page, frame, 'practice-idle');
  await pressMove(frame, 'small');
  await reload(frame);
  expect([await shown(frame, 'moves'), await ringWords(frame)]).toEqual([1, '1 of 2 minutes']);
  await think(frame, 30_000);
  await pressMove(frame, 'pop');
  await goHome(frame);
  await saved(frame);
  const [monday] = await secondsByDay(activity);
  expect(Math.floor(monday / 30)).toBe(3);

  await pickGame(frame, 'Bublz');
  await solveTarget(frame, 30_000);
  await doneDialog(frame).waitFor();
  await expectGoodScreen(page, frame, 'practice-done');
  await button(frame, 'Play on').click();
  await nextTarget(frame);
  await solveTarget(frame, 5000);
  await think(frame, 1000);
  expect(await doneDialog(frame).count()).toBe(0);
  await goHome(frame);
  await frame.getByRole('heading', { name: 'Done for today!' }).waitFor();
  expect(await starredDays(frame)).toEqual([true, false, false, false, false, false, false]);
  expect(errors).toEqual([]);
});

test('a ring that fills in the middle of a race offers to finish it', async () => {
  const activity = await addPractice(lms, {
    start,
    games: [{ game: 'grandprix', options: { mode: 'cups' } }],
  });
  const frame = await openActivity(page, activity, USER.student);
  await pickGame(frame, 'Sol Grand Prix');
  for (const minutes of [1, 2]) {
    await frame.locator('.gp-race[data-stage="answer"]').waitFor();
    await think(frame, 61_000);
    await tapAnswer(frame, (await readRoll(frame)).right);
    if (minutes === 1) await frame.locator('.gp-choice').first().tap();
  }
  await button(doneDialog(frame), 'Finish this one').tap();
  await frame.locator('.gp-choice').first().tap();
  await frame.locator('.gp-race[data-stage="answer"]').waitFor();
  expect([await doneDialog(frame).count(), errors]).toEqual([0, []]);
});

test('a child who mashes the keys is told so, in Spanish', async () => {
  const activity = await addPractice(lms, { start }, {}, { locale: 'es' });
  const frame = await openActivity(page, activity, USER.student);
  await frame.getByRole('heading', { name: '¡A jugar!' }).waitFor();
  await pickGame(frame, 'Bublz');
  await passBublzTutorial(frame);
  // A mash may hit its target by luck.
  for (let targets = 0; (await frame.locator('[data-notice="guessing"]').count()) === 0; targets++) {
    expect(targets).toBeLessThan(4);
    await mashTarget(frame);
    await nextTarget(frame);
  }
  await notice(frame, 'Adivinar no cuenta');
  await expectGoodScreen(page, frame, 'practice-guessing-es');
  expect(errors).toEqual([]);
});

test('offline, a child plays through midnight and goes home and back, and the next launch sends both days', async () => {
  await goTo('2031-03-04T23:55-05:00');
  const activity = await addPractice(lms, { start, games: games('bublz', 'counters') });
  let frame = await openActivity(page, activity, USER.student);
  await pickGame(frame, 'Bublz');
  await passBublzTutorial(frame);
  await saved(frame);
  await context.setOffline(true);
  await solveTarget(frame, 65_000);
  await nextTarget(frame);
  await solveTarget(frame, 65_000);
  await doneDialog(frame).waitFor();
  await goHome(frame);
  await button(frame, /^Counters/).click();
  await frame.getByRole('dialog', { name: 'No connection' }).waitFor();
  await button(frame, 'Carry on').click();

  await think(frame, 8 * HOUR_MS);
  await eventually(async () => expect(await ringWords(frame)).toBe('0 of 2 minutes'));
  expect((await starredDays(frame)).slice(0, 3)).toEqual([false, true, false]);
  await pickGame(frame, 'Bublz');
  await solveTarget(frame, 65_000);
  expect(await ringWords(frame)).toBe('1 of 2 minutes');
  await page.goto('about:blank');
  await context.setOffline(false);

  await atHome(await openActivity(page, activity, USER.otherStudent));
  expect((await secondsByDay(activity)).slice(1, 3)).toEqual([0, 0]);
  frame = await openActivity(page, activity, USER.student);
  await atHome(frame);
  expect([await ringWords(frame), (await starredDays(frame))[1]]).toEqual(['1 of 2 minutes', true]);
  const [, tuesday, wednesday] = await secondsByDay(activity);
  expect([tuesday, wednesday].map((seconds) => Math.floor(seconds / 65))).toEqual([2, 1]);
  expect(errors).toEqual([]);
});
