import { button } from '../support/browser';
import { EXPLANATION } from '../support/player';

const headingOf = (frame, number) => frame.getByRole('heading', { name: `Question ${number} of` });

/** Answers the question on screen. `key` is what to type, or an option's index; null is "I don't know". */
export async function answerQuestion(frame, number, key) {
  await headingOf(frame, number).waitFor();
  if (key === null) return button(frame, 'I don’t know').click();
  if ((await frame.getByRole('radio').count()) > 0) await frame.getByRole('radio').nth(Number(key)).check();
  else if (/^\d+$/.test(key) && (await frame.getByRole('group', { name: 'Number pad' }).count()) > 0)
    for (const digit of key) await button(frame, digit).click();
  else await frame.getByLabel('Your answer').fill(key);
  await button(frame, 'OK').click();
}

/**
 * Starts the test on screen and gets the first `right` answers right. `onQuestion` sees each one first.
 * Past the end of `keys` it writes each explanation, and does not know anything else.
 */
export async function takeTest(frame, keys, right = Infinity, onQuestion = async (_number) => {}) {
  await button(frame, 'Start').click();
  const length = Number(/of (\d+)/.exec(await headingOf(frame, 1).innerText())[1]);
  for (let i = 0; i < length; i++) {
    await headingOf(frame, i + 1).waitFor();
    await onQuestion(i + 1);
    const explains = i >= keys.length && (await frame.locator('.question textarea').count()) > 0;
    await answerQuestion(frame, i + 1, explains ? EXPLANATION : i < right ? (keys[i] ?? null) : null);
  }
}
