import type { Locale } from '../../locale';
import { cellsOf, placeOf, type Block, type Place, type Size } from './board';
import { explainLine, type Explanation } from './explain';
import { goalWording, type Goal } from './goals';

import { heldCell, type BooleanState, type LineRead, type Match } from './state';
import { parseLine, type Token } from './tokens';

export interface GoalProgress extends Goal {
  label: string;
  text: string;
  made: number;
  met: boolean;
}

export function goalProgress({ level, made }: BooleanState, locale: Locale = 'en'): GoalProgress[] {
  return level.goals.map((goal, i) => ({
    ...goal,
    ...goalWording(goal, level.wanted, locale),
    made: made[i]!,
    met: made[i] === goal.count,
  }));
}

/** Where the block of the move in progress is now, which is where the cursor belongs after a shift. */
export function heldPlace(state: BooleanState): Place | null {
  const cell = heldCell(state);
  return cell === null ? null : placeOf(state.level.size, cell);
}

export interface Fall {
  id: number;
  column: number;
  /** Below 0 for a new block, which starts above the board. */
  fromRow: number;
  toRow: number;
}

/** One round of clearing: show `before`, light up `matches`, take out `cleared`, drop `falls` into `after`. */
export interface Wave {
  before: Block[];
  matches: Match[];
  /** Block ids. */
  cleared: number[];
  falls: Fall[];
  after: Block[];
}

function fallsBetween(size: Size, before: Block[], after: Block[]): Fall[] {
  const rows = new Map(before.map(({ id }, cell) => [id, placeOf(size, cell).row]));
  const newIn = (index: number): number =>
    cellsOf(size, { axis: 'column', index }).filter((cell) => !rows.has(after[cell]!.id)).length;
  return after.flatMap(({ id }, cell) => {
    const { row, column } = placeOf(size, cell);
    const fromRow = rows.get(id) ?? row - newIn(column);
    return fromRow === row ? [] : [{ id, column, fromRow, toRow: row }];
  });
}

/** What the last press cleared: the player's own matches first, then each chain. Empty if nothing. */
export function lastWaves({ level: { size }, last, board }: BooleanState): Wave[] {
  const waves = last.ending?.waves ?? [];
  return waves.map(({ board: before, matches }, i) => {
    const after = waves[i + 1]?.board ?? board;
    const cells = new Set(matches.flatMap(({ line }) => cellsOf(size, line)));
    const cleared = [...cells].map((cell) => before[cell]!.id);
    return { before, matches, cleared, falls: fallsBetween(size, before, after), after };
  });
}

export type ExplainedLine = LineRead & { tokens: Token[]; explanation: Explanation };

/** Expressions come first, then the lines that read well for longest: most likely the one that was meant. */
const promise = ({ explanation, tokens }: ExplainedLine): number =>
  explanation.value === null ? explanation.fault.at : tokens.length;

/** The lines touched by the move that the last press ended with no match. Empty if it ended no such move. */
export function explainMiss({ last }: BooleanState, locale: Locale = 'en'): ExplainedLine[] {
  return (last.ending?.touched ?? [])
    .map((read) => ({
      ...read,
      tokens: parseLine(read.text),
      explanation: explainLine(parseLine(read.text), locale),
    }))
    .sort((a, b) => promise(b) - promise(a));
}
