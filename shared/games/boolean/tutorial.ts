import type { Line } from './board';
import { parseLine, type Token } from './tokens';

/** One match that the tutorial asks for. Only `line` slides, and only one of its rotations matches. */
export interface Lesson {
  text: string;
  line: Line;
  /** The line that will match. */
  makes: Line;
  /** The last lesson waits for the player to end the move, as graded levels do. */
  instant: boolean;
  /** The blocks that fall in afterwards, which set up the next lesson. */
  refill: Token[];
}

export const TUTORIAL_BOARD = parseLine(`
  OR   F    OR   F    T
  OR   OR   F    T    F
  F    OR   F    OR   F
  OR   OR   OR   F    AND
  AND  F    F    OR   T
`);

export const LESSONS: readonly Lesson[] = [
  {
    text: 'T is true and F is false. A true line lights a lantern! Slide the top row one step right. The T comes round to make T OR F OR F.',
    line: { axis: 'row', index: 0 },
    makes: { axis: 'row', index: 0 },
    instant: true,
    refill: parseLine('F F T OR AND'),
  },
  {
    text: 'The middle row is false: OR needs at least one T. Slide the T in the middle column down two steps. Moving the same block again is free.',
    line: { axis: 'column', index: 2 },
    makes: { axis: 'row', index: 2 },
    instant: true,
    refill: parseLine('OR T F F T'),
  },
  {
    text: 'Columns count too, read from the top. AND needs T on both sides. Slide the middle row one step right to make the last column true.',
    line: { axis: 'row', index: 2 },
    makes: { axis: 'column', index: 4 },
    instant: false,
    refill: parseLine('OR F T AND F'),
  },
];
