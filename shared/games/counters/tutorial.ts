import type { Locale } from '../../locale';
import type { Refusal } from '../../rules';
import { messages } from './messages';
import { refusalIn } from './refusals';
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
export function tutorialStep(state: CountersState, locale: Locale = 'en'): TutorialStep | null {
  if (!state.tutorial || state.status !== 'playing') return null;
  const { level, counter, sum } = state;
  const words = messages[locale].tutorial;
  if (mustTryBomb(state)) {
    return sum === 0 ? { action: 'take', text: words.takeAny } : { action: 'bomb', text: words.tryBomb };
  }
  if (sum > counter) return { action: 'bomb', text: words.tooMuch };
  if (level === TUTORIAL_COUNTERS.length) return { action: 'take', text: words.alone(counter) };
  if (sum === counter) return { action: 'submit', text: words.submit };
  return { action: 'take', text: (sum === 0 ? words.begin : words.goOn)(counter) };
}

/** The tutorial cannot be lost: a submit that would lose is explained, and play goes on. */
export function tutorialRefusal(state: CountersState): Refusal | null {
  if (mustTryBomb(state)) return refusalIn(state, 'try-bomb');
  return state.sum === state.counter ? null : refusalIn(state, 'not-equal');
}
