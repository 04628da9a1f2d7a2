import { DEFAULT_TRIPLETS, shortestRoute } from '../../shared/games/bublz';
import { button } from '../support/browser';

export const shown = async (frame, what) =>
  Number(await frame.locator(`[data-shows="${what}"]`).textContent());

export const moveButton = (frame, change) => button(frame, change < 0 ? `Pop ${-change}` : `Add ${change}`);

/** The changes along a shortest route to the target that is on screen. */
export async function shortestChanges(frame, level = 1) {
  await frame.locator('[data-shows="moves"]', { hasText: /^0$/ }).waitFor();
  const route = shortestRoute(DEFAULT_TRIPLETS[level - 1], await shown(frame, 'target'));
  return route.slice(1).map((count, i) => count - route[i]);
}

export async function winTarget(frame, level = 1) {
  for (const change of await shortestChanges(frame, level)) await moveButton(frame, change).click();
  await frame.getByRole('dialog').waitFor();
}

/** From the game's first screen to the first target of the first assigned level. */
export async function passTutorial(frame) {
  await button(frame, 'Let’s play!').click();
  for (const change of [3, 4, -1]) await moveButton(frame, change).click();
  await button(frame, /^Play level/).click();
}
