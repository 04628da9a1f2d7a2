import { refuse, type Refusal } from '../../rules';
import { BOMBS, type CountersState } from './state';

export const TUTORIAL_COUNTERS: readonly number[] = [3, 5, 8];
const BOMB_LEVEL = 2;

export interface TutorialStep {
  /** The control to point at. */
  action: 'take' | 'submit' | 'bomb';
  text: string;
}

export const mustTryBomb = (state: CountersState): boolean =>
  state.tutorial && state.level === BOMB_LEVEL && state.bombs === BOMBS;

/** What to tell the player now, or null outside the tutorial. It never says what the sum is. */
export function tutorialStep(state: CountersState): TutorialStep | null {
  if (!state.tutorial || state.status !== 'playing') return null;
  const { level, counter, sum } = state;
  if (mustTryBomb(state)) {
    return sum === 0
      ? { action: 'take', text: 'Well done! Now take any cube.' }
      : { action: 'bomb', text: 'Lost count? A bomb empties your sum. Swipe down or press Bomb.' };
  }
  if (sum > counter)
    return { action: 'bomb', text: 'That is too much. Use a bomb and start this sum again.' };
  if (level === TUTORIAL_COUNTERS.length) {
    return { action: 'take', text: `On your own now! Make ${counter} in your head, then submit.` };
  }
  if (sum === counter) return { action: 'submit', text: 'You are there! Swipe right or press Submit.' };
  return sum === 0
    ? { action: 'take', text: `Take cubes that add up to the counter, ${counter}.` }
    : { action: 'take', text: `Keep the sum in your head. What more do you need to make ${counter}?` };
}

/** The tutorial cannot be lost: a submit that would lose is explained, and play goes on. */
export function tutorialRefusal(state: CountersState): Refusal | null {
  const { sum, counter } = state;
  if (mustTryBomb(state)) return refuse('try-bomb', 'Try a bomb first. Swipe down or press Bomb.');
  if (sum === counter) return null;
  const next = sum < counter ? `Take ${counter - sum} more.` : 'Use a bomb and start this sum again.';
  return refuse('not-equal', `Your cubes make ${sum}, and the counter is ${counter}. ${next}`);
}
