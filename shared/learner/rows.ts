// Tallies and values as logs, summaries and replies hold them: small, and plain JSON.
import { addAnswer, chanceOf, type Observation } from './model';
import { itemKey, joinRecords, keysOf, type LearnerRecord, type ModelItem } from './record';
import type { Tally } from './tally';
import { STATED_VALUES, type SkillValues, type Values } from './values';

export type TallyRow = [
  key: string,
  right: number,
  wrong: number,
  expected: number,
  latest: number,
  recent: number,
  atMs: number,
];

/** Engines may differ in the last bit of `Math.exp` and `Math.log`. The sum keeps out -0, which JSON cannot hold. */
const rounded = (value: number): number => Math.round(value * 10_000) / 10_000 + 0;

export function rowOf([key, { right, wrong, expected, latest, recent, atMs }]: [string, Tally]): TallyRow {
  return [key, right, wrong, rounded(expected), rounded(latest), rounded(recent), atMs];
}

export function talliesIn(rows: readonly TallyRow[]): [string, Tally][] {
  return rows.map(([key, right, wrong, expected, latest, recent, atMs]) => [
    key,
    { right, wrong, expected, latest, recent, atMs },
  ]);
}

/** A hosted game may name any number of items. Past this many rows, a new one counts towards its skill alone. */
export const MAX_ROWS = 250;

/** `joinRecords` for rows. Past `MAX_ROWS`, it leaves out the items that were met longest ago. */
export function joinRows(parts: readonly (readonly TallyRow[])[]): TallyRow[] {
  const joined = [...joinRecords(parts.map(talliesIn))];
  const oldestItems = joined
    .filter(([key]) => key.startsWith(itemKey('')))
    .sort(([, a], [, b]) => a.atMs - b.atMs);
  const dropped = new Set(oldestItems.slice(0, Math.max(0, joined.length - MAX_ROWS)));
  return joined.filter((entry) => !dropped.has(entry)).map(rowOf);
}

/** Leaves `rows` as they are, and keeps every row that does not change. */
export function rowsWith(values: Values, rows: readonly TallyRow[], answer: Observation): TallyRow[] {
  const keys = keysOf(answer);
  const places = keys.map((key) => rows.findIndex((row) => row[0] === key));
  const changed = new Map(talliesIn(places.filter((at) => at >= 0).map((at) => rows[at]!)));
  addAnswer(values, changed, answer);
  const next = [...rows];
  for (const [i, key] of keys.entries()) {
    const at = places[i]!;
    if (at < 0 && key === keys[2] && rows.length >= MAX_ROWS) continue;
    next[at < 0 ? next.length : at] = rowOf([rows[at]?.[0] ?? key, changed.get(key)!]);
  }
  return next;
}

export interface ValueRows {
  weights: number[];
  skills: [string, SkillValues][];
  items: [string, number][];
}

export const valuesIn = ({ weights, skills, items }: ValueRows): Values => ({
  weights,
  skills: new Map(skills),
  items: new Map(items),
});

export type Result = [item: string, correct: boolean];

/** All that choosing work for one learner goes by. */
export interface Learner {
  record: LearnerRecord;
  values: Values;
  atMs: number;
  /** The newest answers of this attempt's fitted play, oldest first. */
  lately?: readonly Result[];
}

export const newLearner = (): Learner => ({ record: new Map(), values: STATED_VALUES, atMs: 0 });

/** `chanceOf`, rounded so that it is the same in every JavaScript engine. A deal must choose by nothing finer. */
export function chanceFor({ record, values, atMs }: Learner, item: ModelItem): number {
  return rounded(chanceOf(values, record, item, atMs));
}
