import type { Random } from '../../random';
import type { Mistake } from '../../rules';
import { gapMs } from './cubes';
import type { MistakeName } from './loss';
import { sceneAt } from './scene';
import { takeUpTo } from './solver';
import type { CountersMove, CountersState } from './state';

export const mistakes: Record<MistakeName, Mistake> = {
  'off-by-one': {
    label: 'Off by one',
    skill: 'add',
    advice:
      'Count on along a number line, counting the jumps and not the starting number: 8 + 3 is 9, 10, 11.',
  },
  'lost-ten': {
    label: 'Loses a ten when carrying',
    skill: 'carry',
    advice: 'Go to the next ten first and say it aloud: 27 + 6 is 27 + 3 = 30, and 3 more is 33.',
  },
  'miscounted-cube': {
    label: 'Leaves out a cube or counts it twice',
    skill: 'track',
    advice:
      'Turn over number cards one at a time and say the new sum after each. Calm mode gives time for this.',
  },
};

/** How far the true sum lies above the one in the learner's head. Null where the mistake would not show. */
function drift({ seed, level, values }: CountersState, mistake: string): number | null {
  const sign = (seed + level) % 2 === 0 ? 1 : -1;
  switch (mistake) {
    case 'off-by-one':
      return sign;
    case 'lost-ten':
      return 10;
    case 'miscounted-cube': {
      const cube = values.find((value) => value !== 1 && value !== 10);
      return cube === undefined ? null : sign * cube;
    }
    default:
      return null;
  }
}

export function mistakenMove(state: CountersState, mistake: string): CountersMove | null {
  const by = state.tutorial ? null : drift(state, mistake);
  if (by === null) return null;
  const room = state.counter + by - state.sum;
  return room <= 0 ? { type: 'submit', clockMs: state.clockMs } : takeUpTo(state, room);
}

/** Mostly taps, with about as many between submits as level 1 needs. */
export function randomMove(state: CountersState, random: Random): CountersMove {
  const clockMs = state.clockMs + gapMs(state.level);
  const { cubes } = sceneAt(state, clockMs);
  const roll = random.next();
  if (roll < 0.02) return { type: 'bomb', clockMs };
  if (roll < 0.14 || cubes.length === 0) return { type: 'submit', clockMs };
  return { type: 'take', cube: random.pick(cubes).index, clockMs };
}
