import type { Locale } from '../../locale';
import { refuse, type Outcome, type Refusal } from '../../rules';
import { messages } from './messages';
import { FIRST_COUNT, MAX_BUBBLES, changeOf, countAfter, type BublzMove, type Triplet } from './moves';
import { fewestMoves } from './solver';

export interface BublzLevel {
  triplet: Triplet;
  target: number;
}

export interface BublzState extends BublzLevel {
  fewest: number;
  count: number;
  /** Every count so far, from the first bubble on. */
  route: number[];
}

export const TOP_SCORE = 1000;
const COST_OF_EXTRA_MOVE = 10;
/** The score has long been 0 by then; the limit keeps a stored run small. */
const MAX_MOVES = 500;

export function start({ triplet, target }: BublzLevel): BublzState {
  const fewest = fewestMoves(triplet, target);
  if (fewest === null) throw new RangeError(`${target} cannot be reached with ${triplet.join(', ')}.`);
  return { triplet, target, fewest, count: FIRST_COUNT, route: [FIRST_COUNT] };
}

export function outcome({ count, target, route, fewest }: BublzState): Outcome {
  const moves = route.length - 1;
  if (count !== target) return { status: moves >= MAX_MOVES ? 'lost' : 'playing', score: 0 };
  return { status: 'won', score: Math.max(0, TOP_SCORE - COST_OF_EXTRA_MOVE * (moves - fewest)) };
}

/** Why `move` cannot be made, or null if it can. */
export function refusalOf(state: BublzState, move: BublzMove, locale: Locale = 'en'): Refusal | null {
  const { triplet, count } = state;
  const t = messages[locale];
  if (outcome(state).status !== 'playing') return refuse('over', t.over);
  if (countAfter(triplet, count, move) !== null) return null;
  const size = Math.abs(changeOf(triplet, move));
  return move === 'pop'
    ? refuse('too-few', t.tooFew(count, size))
    : refuse('too-many', t.tooMany(count, size, MAX_BUBBLES));
}

export function play(state: BublzState, move: BublzMove): BublzState | Refusal {
  const count = state.count + changeOf(state.triplet, move);
  return refusalOf(state, move) ?? { ...state, count, route: [...state.route, count] };
}
