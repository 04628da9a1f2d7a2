import { button } from '../support/browser';

/** Answers the question on screen. `key` is a number to type or an option's index; null is "I don't know". */
export async function answerQuestion(frame, number, key) {
  await frame.getByRole('heading', { name: `Question ${number} of` }).waitFor();
  if (key === null) return button(frame, 'I don’t know').click();
  if ((await frame.getByRole('radio').count()) > 0) await frame.getByRole('radio').nth(Number(key)).check();
  else for (const digit of key) await button(frame, digit).click();
  await button(frame, 'OK').click();
}

/** Starts the test on screen and gets the first `right` answers right. `onQuestion` sees each one first. */
export async function takeTest(frame, keys, right = Infinity, onQuestion = async (_number) => {}) {
  await button(frame, 'Start').click();
  for (const [i, key] of keys.entries()) {
    await frame.getByRole('heading', { name: `Question ${i + 1} of` }).waitFor();
    await onQuestion(i + 1);
    await answerQuestion(frame, i + 1, i < right ? key : null);
  }
}
