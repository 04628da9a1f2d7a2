import type { FactCell, RunSummary } from '../../rules';
import { ALL_TABLES, type Fact, type Operation } from './facts';

/** A longer think counts as this long, so that a break does not pass for slowness. */
export const MAX_ANSWER_MS = 60_000;
const FLUENT_MS = 6000;
const KNOWN_SHARE = 0.8;
const MISSED_KEPT = 12;

/**
 * A run's summary spends one number on each fact met, under a key such as `7x8` or `7+8`, the lower number
 * first: answers × 10¹² + right answers × 10⁸ + the milliseconds that the right answers took.
 */
export type Tally = Record<string, number>;
const [ANSWER, RIGHT] = [1e12, 1e8];

export function keyOf(operation: Operation, fact: Fact): string {
  return `${Math.min(...fact)}${operation === 'product' ? 'x' : '+'}${Math.max(...fact)}`;
}

export function addToTally(tally: Tally, key: string, right: boolean, ms: number): Tally {
  return { ...tally, [key]: (tally[key] ?? 0) + ANSWER + (right ? RIGHT + ms : 0) };
}

function unpack(packed: number): { answers: number; right: number; ms: number } {
  return {
    answers: Math.floor(packed / ANSWER),
    right: Math.floor((packed % ANSWER) / RIGHT),
    ms: packed % RIGHT,
  };
}

/** The tally among a run's facts, with each of its times cut to a `share` of what it was. */
export function shrinkTally(facts: RunSummary['facts'], share: number): Tally {
  return Object.fromEntries(
    Object.entries(facts)
      .filter(([key]) => /^\d+[x+/]\d+$/.test(key))
      .map(([key, packed]) => [key, packed - Math.ceil(unpack(packed).ms * (1 - share))]),
  );
}

/** What some runs hold on one fact. `lastMisses` are the wrong answers in the newest run that asked it. */
type FactRecord = ReturnType<typeof unpack> & { lastMisses: number };

type TalliedRun = Pick<RunSummary, 'facts' | 'practice' | 'hints'>;

/** Tallies add up, so the sums of some runs' facts read as one run. */
export const asRun = (facts: RunSummary['facts']): TalliedRun => ({ facts, practice: false, hints: 0 });

/** By each key of the runs' facts. A hinted run may have been told its answers. */
function recordsOf(runs: readonly TalliedRun[]): Map<string, FactRecord> {
  const records = new Map<string, FactRecord>();
  for (const { facts, practice, hints } of runs) {
    if (practice || hints > 0) continue;
    for (const key in facts) {
      const { answers, right, ms } = unpack(facts[key]!);
      if (answers === 0) continue;
      let record = records.get(key);
      if (!record) records.set(key, (record = { answers: 0, right: 0, ms: 0, lastMisses: 0 }));
      record.answers += answers;
      record.right += right;
      record.ms += ms;
      record.lastMisses = answers - right;
    }
  }
  return records;
}

function cellOf(fact: Fact, { answers = 0, right = 0, ms = 0 }: Partial<FactRecord> = {}): FactCell {
  if (answers === 0) return { fact, answers, right, accuracy: null, meanMs: null, mastery: 'unseen' };
  const accuracy = right / answers;
  const meanMs = right > 0 ? ms / right : null;
  const mastery = accuracy < KNOWN_SHARE ? 'learning' : meanMs! > FLUENT_MS ? 'known' : 'fluent';
  return { fact, answers, right, accuracy, meanMs, mastery };
}

/** The 12 × 12 map of one learner's runs, or of a class's. `map[a - 1][b - 1]` mirrors `map[b - 1][a - 1]`. */
export function factMap(runs: readonly TalliedRun[], operation: Operation): FactCell[][] {
  const records = recordsOf(runs);
  return ALL_TABLES.map((a) => ALL_TABLES.map((b) => cellOf([a, b], records.get(keyOf(operation, [a, b])))));
}

/** A cell for each product, sum and fraction that was asked, whichever way round. */
export function factsMet(runs: readonly TalliedRun[]): FactCell[] {
  return [...recordsOf(runs)].map(([key, record]) => {
    const [a, b] = key.split(/[x+/]/).map(Number);
    return cellOf([a!, b!], record);
  });
}

/** The facts that went wrong in the last run that asked them, the most often missed first. */
export function missedFacts(runs: readonly RunSummary[], operation: Operation): Fact[] {
  const records = recordsOf(runs);
  return ALL_TABLES.flatMap((a) => ALL_TABLES.slice(a - 1).map((b): Fact => [a, b]))
    .map((fact) => {
      const record = records.get(keyOf(operation, fact));
      return { fact, misses: record?.lastMisses ? record.answers - record.right : 0 };
    })
    .filter(({ misses }) => misses > 0)
    .sort((one, other) => other.misses - one.misses)
    .slice(0, MISSED_KEPT)
    .map(({ fact }) => fact);
}
