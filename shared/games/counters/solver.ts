import type { Locale } from '../../locale';
import { HAND_SIZE, advance, gapMs, handOf } from './cubes';
import { messages } from './messages';
import { sceneAt } from './scene';
import type { CountersMove, CountersState } from './state';
import { mustTryBomb } from './tutorial';

/** A cube lower than this may be gone before a child can reach it. */
const WITHIN_REACH = 0.75;

/**
 * Takes the largest cube in reach that is at most `room`, or else waits or asks for one. Null if none is
 * coming, which cannot happen when `room` is what the counter still needs.
 */
export function takeUpTo(state: CountersState, room: number): CountersMove | null {
  const { clockMs } = state;
  const [best] = sceneAt(state, clockMs)
    .cubes.filter((cube) => cube.value <= room && cube.fallen < WITHIN_REACH)
    .sort((a, b) => b.value - a.value);
  if (best) return { type: 'take', cube: best.index, clockMs };

  const hand = handOf(state);
  const wait = hand.findIndex((_, i) => hand[(state.nextIndex + i) % HAND_SIZE]! <= room);
  if (wait < 0) return null;
  if (state.calm) return { type: 'more', clockMs };
  const appearsMs = state.nextAppearsMs + wait * gapMs(state.level);
  return { type: 'take', cube: state.nextIndex + wait, clockMs: appearsMs };
}

/** The move of a player who adds correctly. Its `clockMs` lies ahead when it has to wait for a cube. */
export function solve(state: CountersState): CountersMove | null {
  if (state.status !== 'playing') return null;
  const { sum, counter, bombs, clockMs } = state;
  if ((sum > counter && bombs > 0) || (sum > 0 && mustTryBomb(state))) return { type: 'bomb', clockMs };
  return sum >= counter ? { type: 'submit', clockMs } : takeUpTo(state, counter - sum);
}

export interface Advice {
  action: 'take' | 'wait' | 'more' | 'submit' | 'bomb';
  /** The index of the cube to point at, for `take`. */
  cube: number | null;
  /** It holds no number. */
  text: string;
}

/** The hint to show. Null unless the last move was `hint`, so that no help goes unmarked in the grade. */
export function adviceAt(before: CountersState, clockMs: number, locale: Locale = 'en'): Advice | null {
  if (!before.advised) return null;
  const state = advance(before, clockMs);
  const move = solve(state);
  const { advice } = messages[locale];
  const say = (action: Advice['action'], text = advice[action]): Advice => ({ action, cube: null, text });
  switch (move?.type) {
    case 'take':
      return move.clockMs > state.clockMs ? say('wait') : { ...say('take'), cube: move.cube };
    case 'more':
    case 'bomb':
      return say(move.type);
    case 'submit':
      return say('submit', state.sum === state.counter ? advice.submit : advice.giveUp);
    default:
      return null;
  }
}
