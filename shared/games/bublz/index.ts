export { bublz } from './game';
export { DEFAULT_TRIPLETS, TARGETS_PER_LEVEL, TUTORIAL } from './levels';
export type { BublzSettings } from './levels';
export { MAX_BUBBLES, MOVES, changeOf, moveBetween } from './moves';
export type { BublzMove, Triplet } from './moves';
export type { BublzState } from './play';
export { bublzRules } from './rules';
export { fewestMoves, shortestRoute } from './solver';
export { levelStanding, targetsWon } from './standing';
