import {
  cellsOf,
  lineName,
  placeOf,
  tokensOf,
  type Block,
  type BooleanMove,
  type Line,
  type Place,
  type Size,
} from './board';
import { explainLine, type Explanation } from './explain';
import { goalWording, type Goal } from './goals';
import { bestOption, hint, matchingLines } from './solver';
import { heldCell, movesLeft, outcome, type BooleanState, type LineRead, type Match } from './state';
import { formatLine, parseLine, speakLine, type Token } from './tokens';

export interface GoalProgress extends Goal {
  label: string;
  text: string;
  made: number;
  met: boolean;
}

export function goalProgress({ level, made }: BooleanState): GoalProgress[] {
  return level.goals.map((goal, i) => ({
    ...goal,
    ...goalWording(goal, level.wanted),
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
export function explainMiss({ last }: BooleanState): ExplainedLine[] {
  return (last.ending?.touched ?? [])
    .map((read) => ({
      ...read,
      tokens: parseLine(read.text),
      explanation: explainLine(parseLine(read.text)),
    }))
    .sort((a, b) => promise(b) - promise(a));
}

function describeMiss(state: BooleanState): string {
  const [nearest] = explainMiss(state);
  if (!nearest) return 'No match: every line reads as it did before.';
  const { line, tokens, explanation } = nearest;
  return explanation.value === null
    ? `No match. The closest is ${lineName(line)}. ${explanation.summary}`
    : `No match: ${lineName(line)} reads ${speakLine(tokens)}. That is ${explanation.value}, and you need ${state.level.wanted}.`;
}

const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

/** The result of the last press, for a screen reader. It never says whether an unconfirmed line is true. */
export function describeLast(state: BooleanState): string {
  const { shift, ending } = state.last;
  const shifted = shift ? `Slid ${plural(shift.steps, 'step')} ${shift.direction}.` : '';
  if (!ending) return shifted;
  const matches = ending.waves
    .flatMap((wave) => wave.matches)
    .map(
      ({ by, line, text }) =>
        `${by === 'chain' ? 'Chain' : 'Match'} in ${lineName(line)}: ${speakLine(parseLine(text))}.`,
    );
  const goals = goalProgress(state);
  const left = movesLeft(state);
  const status = {
    won: 'Level complete!',
    lost: 'No moves left.',
    playing: left === null ? '' : `${plural(left, 'move')} left.`,
  }[outcome(state).status];
  return [
    ...(matches.length > 0 ? [shifted, ...matches] : [describeMiss(state), shifted]),
    ending.swapped.length > 0 &&
      `The frogs swapped ${plural(ending.swapped.length, 'block')} to keep a match in reach.`,
    ...ending.goalsMet.map((i) => `Goal met: ${goals[i]!.label}.`),
    status,
  ]
    .filter(Boolean)
    .join(' ');
}

export interface Hint {
  move: BooleanMove;
  text: string;
  /** The line that the move makes, or null when the move is to confirm. */
  makes: Line | null;
}

/** The solver's next move in words. Log a hint before showing it, except in the tutorial. */
export function describeHint(state: BooleanState): Hint | null {
  const move = hint(state);
  if (!move) return null;
  if (move.type === 'confirm') {
    const text =
      matchingLines(tokensOf(state.board), state.level).length > 0
        ? 'You have made a match. Confirm your move.'
        : 'This block has no useful match within one slide. Confirm, and start a new move.';
    return { move, text, makes: null };
  }
  const { line, tokens } = bestOption(state)!;
  const { row, column, steps, direction } = move;
  const slide = `Slide the block in row ${row + 1}, column ${column + 1} ${direction} ${plural(steps, 'step')}.`;
  return { move, text: `${slide} Then ${lineName(line)} reads ${formatLine(tokens)}.`, makes: line };
}
