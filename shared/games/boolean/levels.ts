import { createRandom, mixSeed } from '../../random';
import type { Size } from './board';
import type { Goal, GoalKind } from './goals';
import { TOKENS, parseLine, type Token } from './tokens';

export interface LevelPlan {
  name: string;
  /** What the level teaches, in a sentence or two for the player. */
  tip: string;
  size: Size;
  blocks: Token[];
  /** The blocks that no earlier level has, for a frog to introduce. */
  introduces: Token[];
  wanted: boolean;
  /** Null for no limit. */
  moveLimit: number | null;
  /** With none, play never ends. */
  goals: Goal[];
}

export const TUTORIAL = 'tutorial';
/** Free practice: one level for each size of board. */
export const PRACTICE_LEVELS = ['practice-5', 'practice-7', 'practice-9'] as const;

const PLAIN = parseLine('T F OR AND');
const WITH_NOT = parseLine('T F OR AND NOT');
const WITH_EQUALS = parseLine('T F OR AND NOT =');
const WITH_BRACKETS = parseLine('T F OR AND NOT ( )');
const ALL = [...TOKENS];

type Counts = Partial<Record<GoalKind, number>>;
type Row = [
  name: string,
  size: Size,
  blocks: Token[],
  wanted: boolean,
  moveLimit: number,
  Counts,
  tip: string,
];

/** A limit is never less than the sum of the goals' counts: with a match always at hand, that proves a win. */
// prettier-ignore
const ROWS: Row[] = [
  ['First lights', 5, PLAIN, true, 15, { or: 5, 'only-or': 2 }, 'OR is true when one side is true, or both are.'],
  ['Both or nothing', 5, PLAIN, true, 14, { and: 5, 'only-and': 2 }, 'AND is true only when both sides are true.'],
  ['Flip it', 5, WITH_NOT, true, 12, { not: 4 }, 'NOT flips the one value after it. A row of five needs two, as in NOT F AND NOT F.'],
  ['AND goes first', 5, PLAIN, true, 12, { 'and-or': 5, 'and-first': 2 }, 'Work out AND before OR. T OR F AND F is true, because F AND F goes first.'],
  ['Lights out', 5, PLAIN, false, 12, { or: 5, 'and-or': 3 }, 'Now only false lines clear. Careful: T OR T is true.'],
  ['Shadow flip', 5, WITH_NOT, false, 12, { not: 3, 'and-or': 3 }, 'Make false lines. NOT goes first, then AND, then OR.'],
  ['Same or not', 5, WITH_EQUALS, true, 12, { equals: 5, or: 2 }, '= is true when both sides have the same value, even F = F. It goes last.'],
  ['The big lily pad', 7, PLAIN, true, 12, { 'and-or': 5, 'and-first': 2 }, 'Longer lines, same rules. Find each AND first.'],
  ['Ripples', 7, WITH_NOT, true, 12, { not: 4, 'and-or': 3 }, 'NOT NOT T is T again: two flips undo each other.'],
  ['Dusk', 7, WITH_NOT, false, 12, { 'and-or': 4, not: 3 }, 'An OR is false only when every part of it is false.'],
  ['Balance', 7, WITH_EQUALS, true, 12, { equals: 5, and: 2 }, 'Work out each side of = on its own, then compare them.'],
  ['Nests', 7, WITH_BRACKETS, true, 12, { brackets: 4, 'and-or': 2 }, 'Brackets go first of all. ( T OR F ) AND F is false, but T OR F AND F is true.'],
  ['Dark nests', 7, ALL, false, 12, { brackets: 4, equals: 2 }, 'Make false lines. Start inside the brackets.'],
  ['Not both', 7, WITH_BRACKETS, true, 10, { 'not-and': 4 }, "De Morgan's first law: NOT ( A AND B ) is the same as NOT A OR NOT B."],
  ['Neither', 7, WITH_BRACKETS, true, 10, { 'not-or': 4 }, "De Morgan's second law: NOT ( A OR B ) is the same as NOT A AND NOT B."],
  ['The whole pond', 9, WITH_NOT, true, 12, { 'and-or': 4, not: 2 }, 'Split a long line at each OR. One true part is enough.'],
  ['Midnight', 9, ALL, false, 12, { equals: 3, brackets: 3 }, 'Make false lines: the two sides of = must differ.'],
  ['Festival night', 9, ALL, true, 12, { 'not-and': 2, 'not-or': 2, equals: 3 }, 'Brackets, then NOT, then AND, then OR, then =. Light them all!'],
];

export const DESIGNED_LEVELS = ROWS.length;

function planOf([name, size, blocks, wanted, moveLimit, counts, tip]: Row, known = ALL): LevelPlan {
  const goals = Object.entries(counts).map(([kind, count]) => ({ kind: kind as GoalKind, count }));
  const introduces = blocks.filter((token) => !known.includes(token));
  return { name, tip, size, blocks, introduces, wanted, moveLimit, goals };
}

/** The same for every learner, so that "level 25" means one thing in a class. */
function endlessPlan(number: number): LevelPlan {
  const random = createRandom(mixSeed(number, 'endless'));
  const kinds = random.shuffle<GoalKind>(['and-or', 'not', 'equals', 'brackets', 'not-and', 'not-or']);
  const counts = kinds.slice(0, random.int(2, 3)).map((kind) => [kind, random.int(2, 4)] as const);
  const spareMoves = Math.max(2, 6 - Math.floor((number - DESIGNED_LEVELS) / 5));
  const moveLimit = counts.reduce((sum, [, count]) => sum + count, spareMoves);
  const [size, wanted] = [random.pick<Size>([7, 9]), random.next() < 0.6];
  const tip = `Make ${wanted} lines. Brackets go first, then NOT, AND, OR and =.`;
  return planOf(['Encore', size, ALL, wanted, moveLimit, Object.fromEntries(counts), tip]);
}

function practicePlan(size: Size): LevelPlan {
  const tip = 'No goals and no limit. A true line clears as soon as you make it.';
  const blocks = size === 5 ? WITH_NOT : ALL;
  return { ...planOf([`Practice ${size}×${size}`, size, blocks, true, 0, {}, tip]), moveLimit: null };
}

const TUTORIAL_PLAN: LevelPlan = {
  ...planOf(['How to play', 5, PLAIN, true, 0, { any: 3 }, 'Slide rows and columns to make true lines.']),
  moveLimit: null,
};

/** Null for the tutorial, for practice and for anything that is not a level. */
export const levelNumber = (level: string): number | null =>
  /^[1-9]\d{0,3}$/.test(level) ? Number(level) : null;

/** The plan of the level with that id, or null if there is none. */
export function levelPlan(level: string): LevelPlan | null {
  if (level === TUTORIAL) return TUTORIAL_PLAN;
  if (PRACTICE_LEVELS.some((id) => id === level)) return practicePlan(Number(level.at(-1)) as Size);
  const number = levelNumber(level);
  if (number === null) return null;
  const row = ROWS[number - 1];
  if (!row) return endlessPlan(number);
  const known = ROWS.slice(0, number - 1).flatMap(([, , blocks]) => blocks);
  return planOf(row, known);
}

export function levelTitle(level: string): string {
  return levelNumber(level) === null ? (levelPlan(level)?.name ?? level) : `Level ${level}`;
}
