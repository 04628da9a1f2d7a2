import type { Locale } from '../../locale';
import { messages } from './messages';
import type { CountersState } from './state';

export type MistakeName = 'off-by-one' | 'lost-ten' | 'miscounted-cube';

export interface RunningSum {
  sum: number;
  /** The cubes since the level began or the last bomb, each with the sum after it. */
  steps: { value: number; sum: number; overCounter: boolean }[];
  /** Cubes before `steps`, and their sum. Both are 0 unless hundreds were taken. */
  earlier: { cubes: number; sum: number };
}

export interface Loss extends RunningSum {
  counter: number;
  /** The mistake that would explain the miss. It is a likely cause, not a certain one. */
  mistake: MistakeName | null;
  /** What happened, and what may have caused it, for the player. */
  reason: string;
  tip: string;
}

/** A miss of 1 or 10 could also be a cube of that value; the commoner cause is named. */
function diagnose({ sum, counter, values }: CountersState, locale: Locale): Pick<Loss, 'mistake' | 'tip'> {
  const { tips } = messages[locale];
  const miss = Math.abs(sum - counter);
  if (miss === 1) return { mistake: 'off-by-one', tip: tips.offByOne };
  if (sum - counter === 10) return { mistake: 'lost-ten', tip: tips.lostTen };
  if (values.includes(miss)) return { mistake: 'miscounted-cube', tip: tips.miscounted(miss, sum > counter) };
  return { mistake: null, tip: tips.other };
}

/** Shows the sum, so a learner may see it only after a submit. */
export function runningSum({ counter, sum, values, held }: CountersState): RunningSum {
  const earlier = { cubes: held - values.length, sum: values.reduce((rest, value) => rest - value, sum) };
  let running = earlier.sum;
  const steps = values.map((value) => {
    running += value;
    return { value, sum: running, overCounter: running > counter };
  });
  return { sum, steps, earlier };
}

/** Shows the sum, so it is null until a submit has lost the game. */
export function explainLoss(state: CountersState, locale: Locale = 'en'): Loss | null {
  if (state.status !== 'lost') return null;
  const { counter, sum, held } = state;
  const reason = held === 0 ? messages[locale].lostEmpty(counter) : messages[locale].lost(sum, counter);
  return { counter, ...runningSum(state), reason, ...diagnose(state, locale) };
}
