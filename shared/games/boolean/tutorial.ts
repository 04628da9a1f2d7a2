import type { Locale } from '../../locale';
import type { Line } from './board';
import { messages } from './messages';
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
    text: messages.en.lessons[0],
    line: { axis: 'row', index: 0 },
    makes: { axis: 'row', index: 0 },
    instant: true,
    refill: parseLine('F F T OR AND'),
  },
  {
    text: messages.en.lessons[1],
    line: { axis: 'column', index: 2 },
    makes: { axis: 'row', index: 2 },
    instant: true,
    refill: parseLine('OR T F F T'),
  },
  {
    text: messages.en.lessons[2],
    line: { axis: 'row', index: 2 },
    makes: { axis: 'column', index: 4 },
    instant: false,
    refill: parseLine('OR F T AND F'),
  },
];

export const lessonText = (lesson: Lesson, locale: Locale): string =>
  messages[locale].lessons[LESSONS.indexOf(lesson)]!;
