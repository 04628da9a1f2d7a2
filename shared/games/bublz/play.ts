import { refuse, type Outcome, type Refusal } from '../../rules';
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

export function play(state: BublzState, move: BublzMove): BublzState | Refusal {
  if (outcome(state).status !== 'playing') return refuse('over', 'This target is finished.');
  const count = countAfter(state.triplet, state.count, move);
  if (count !== null) return { ...state, count, route: [...state.route, count] };
  const size = Math.abs(changeOf(state.triplet, move));
  return move === 'pop'
    ? refuse(
        'too-few',
        `You need more than ${size} to pop ${size}, and you have ${state.count}. Add some first.`,
      )
    : refuse(
        'too-many',
        `${state.count} + ${size} is ${state.count + size}, and only ${MAX_BUBBLES} fit. Pop some first.`,
      );
}
