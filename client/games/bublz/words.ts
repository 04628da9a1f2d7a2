import { changeOf, type BublzMove, type BublzState, type Triplet } from '../../../shared/games/bublz';

export const formatChange = (change: number): string => (change < 0 ? `−${-change}` : `+${change}`);

/** `12 + 7 = 19`, for the last move. */
export function formatSum({ route }: BublzState): string {
  const [from, to] = route.slice(-2) as [number, number?];
  return to === undefined ? '' : `${from} ${to < from ? '−' : '+'} ${Math.abs(to - from)} = ${to}`;
}

const byTouch = matchMedia('(pointer: coarse)').matches;

export const GESTURES: Record<BublzMove, string> = byTouch
  ? { small: 'Tap', big: 'Double tap', pop: 'Hold' }
  : { small: 'Click', big: 'Double click', pop: 'Right click' };

export const KEY_CAPS: Record<BublzMove, string> = { small: '→', big: '↑', pop: '↓' };

export const verbOf = (move: BublzMove): string => (move === 'pop' ? 'Pop' : 'Add');

export function describeMove(triplet: Triplet, move: BublzMove): string {
  return `${verbOf(move)} ${Math.abs(changeOf(triplet, move))}`;
}

/** The tutorial's moves, in order. */
export const LESSONS: { move: BublzMove; words: string }[] = [
  { move: 'small', words: `Let’s make 7 bubbles. ${GESTURES.small} the bubble to add 3!` },
  { move: 'big', words: `Now ${GESTURES.big.toLowerCase()} a bubble to add 4.` },
  { move: 'pop', words: `8 is one too many! ${GESTURES.pop} a bubble to pop it.` },
];

/** It says over or under but not by how much: finding the gap is the child's work. */
export function coaching({ count, target, route }: BublzState): string {
  if (count === target) return `Exactly ${target}!`;
  if (route.length === 1) return `Make exactly ${target} bubbles, in as few moves as you can.`;
  return count > target
    ? `${count} is more than ${target}. How many too many?`
    : `${count} is less than ${target}. How far to go?`;
}

export function hintWords({ count, target, triplet }: BublzState, move: BublzMove): string {
  const gap = count < target ? `You need ${target - count} more.` : `You have ${count - target} too many.`;
  return `${gap} The shortest way starts like this: ${describeMove(triplet, move).toLowerCase()}.`;
}
