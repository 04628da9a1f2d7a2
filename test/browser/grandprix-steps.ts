import { button, openActivity, openBrowser } from '../support/browser';
import { USER, addActivity, startLms } from '../support/lms';

/** A student's first launch of a new Sol Grand Prix activity. Ships jump unless `reducedMotion` says otherwise. */
export async function openGrandPrix(tool, options = {}, browser = {}) {
  const activity = await addActivity(await startLms(tool), { game: 'grandprix', options });
  const { page, context, errors } = await openBrowser({ reducedMotion: 'reduce', ...browser });
  return { activity, page, context, errors, frame: await openActivity(page, activity, USER.student) };
}

export async function startRace(frame, card) {
  await button(frame, 'I know how to play').click();
  await button(frame, card).click();
}

/** Waits until the race screen wants something of the player, and says what. */
export function nextStage(frame) {
  const stages = ['answer', 'choose', 'miss', 'done'].map((stage) => `.gp-race[data-stage="${stage}"]`);
  return frame.locator(stages.join()).getAttribute('data-stage');
}

export const answerBox = (frame) => frame.getByRole('textbox', { name: /^What is|^¿Cuánto es/ });

/** The roll on screen, as a screen reader hears it, and its answer. */
export async function readRoll(frame) {
  const [, a, sign, b] = /(\d+) (.) (\d+)/.exec(await answerBox(frame).getAttribute('aria-label'));
  const fact = [Number(a), Number(b)];
  return { fact, right: sign === '×' ? fact[0] * fact[1] : fact[0] + fact[1] };
}

export async function typeAnswer(page, frame, value) {
  await answerBox(frame).waitFor();
  await page.keyboard.type(`${value}\n`);
}

export async function tapAnswer(frame, value) {
  for (const key of [...String(value), 'OK']) await button(frame, key).tap();
}

/** The index of the choice that ends nearest the planet, read from the buttons. */
export async function nearestChoice(frame) {
  await frame.locator('.gp-choice').first().waitFor();
  const notes = await frame.locator('.gp-choice small').allTextContents();
  const gaps = notes.map((note) => Number(/^\d+/.exec(note)?.[0] ?? 0));
  return gaps.indexOf(Math.min(...gaps));
}

export async function pickByKeys(page, index) {
  for (let i = 0; i <= index; i++) await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
}

/** Plays on by keyboard alone until the race is done, or `until` holds at a roll. `slip` may change an answer. */
export async function raceByKeys(
  page,
  frame,
  { slip = (right, _count) => right, until = async () => false } = {},
) {
  let count = 0;
  for (let stage; (stage = await nextStage(frame)) !== 'done';) {
    if (stage === 'answer' && (await until())) break;
    if (stage === 'answer') await typeAnswer(page, frame, slip((await readRoll(frame)).right, ++count));
    else if (stage === 'choose') await pickByKeys(page, await nearestChoice(frame));
    else await page.keyboard.press('Enter');
  }
  return count;
}

export const spaceOf = async (frame, seat) =>
  Number(await frame.locator(`.gp-ship[data-seat="${seat}"]`).getAttribute('data-space'));
