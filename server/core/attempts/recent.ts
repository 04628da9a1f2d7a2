import { LRUCache } from 'lru-cache';
import type { Progress } from '../../../shared/attempt';
import type { HostedState } from '../../../shared/games/hosted';
import { sumOf } from '../../../shared/lists';
import { sharedReader } from '../../base/database';
import type { Session } from '../../base/sessions';
import { Attempts, type Attempt } from './model';
import type { TimedAttempt } from './timing';

/** An attempt weighs as much as this many of its runs, before it has any. */
const BARE_WEIGHT = 15;

/** About what one run takes in memory. */
const RUN_BYTES = 400;

type Weighed = Pick<Attempt, 'share'> & {
  progress: Pick<Progress, 'settings' | 'earlierRuns'> & Partial<Pick<Progress, 'run'>>;
};

/** In runs. What a hosted game saves can outweigh all the rest of its attempt. */
function weightOf({ progress: { settings, earlierRuns, run }, share = {} }: Weighed): number {
  const saved = settings.hosted && run ? (run.state as HostedState).saved : null;
  const textLength = (saved?.length ?? 0) + sumOf(Object.values(share), (part) => part.length);
  return BARE_WEIGHT + earlierRuns.length + Math.ceil(textLength / RUN_BYTES);
}

/** Room for about 8,000 attempts of a lesson's length, for two minutes each. */
export const REMEMBERED = { maxSize: 280_000, sizeCalculation: weightOf, ttl: 2 * 60_000 };

/** Attempts as this server last appended to them. */
const recent = new LRUCache<string, TimedAttempt>(REMEMBERED);

/** The few fields of a stored attempt that tell whether a copy of it still holds. */
const HEAD_FIELDS = { activity: 1, applied: 1, secret: 1, startedAt: 1, dueAt: 1, workedAt: 1 };
export type Head = Pick<Attempt, keyof typeof HEAD_FIELDS>;

export const readHead = sharedReader<Head & { progress: { notices: number } }>(
  Attempts,
  { ...HEAD_FIELDS, 'progress.notices': 1 },
  0,
);
/** Every batch asks, so these reads wait a little for company. */
const readHeadForBatch = sharedReader<Head>(Attempts, HEAD_FIELDS);

/** A class has the same settings, which each attempt holds three times, so those in memory share one copy. */
const copies = new LRUCache<string, object>({ max: 2000 });

function sharedCopy<Value extends object>(value: Value): Value {
  const key = JSON.stringify(value);
  if (!copies.has(key)) copies.set(key, value);
  return copies.get(key) as Value;
}

function withSharedSettings(attempt: TimedAttempt): TimedAttempt {
  const { opening, progress, assigned } = attempt;
  return {
    ...attempt,
    opening: { ...opening, settings: sharedCopy(opening.settings) },
    progress: { ...progress, settings: sharedCopy(progress.settings) },
    ...(assigned && { assigned: sharedCopy(assigned) }),
  };
}

/** Only for an attempt whose newest entry is known to be on disk. Gives the copy that is kept, to go on with. */
export function remember(attempt: TimedAttempt): TimedAttempt {
  const kept = recent.has(attempt._id) ? attempt : withSharedSettings(attempt);
  recent.set(attempt._id, kept);
  return kept;
}

/**
 * The session's own attempt from memory, if the database still has it and no newer summary of it. Like a
 * summary, it may be behind the log. An attempt that was erased and begun again has another secret.
 */
export async function recall(session: Session, id: string): Promise<TimedAttempt | null> {
  const known = recent.get(id);
  if (!known || known.kind === 'term' || known.learner !== session.learner || known.course !== session.course)
    return null;
  if (known.platform !== session.platform || ![session.activity, null].includes(known.activity)) return null;
  const head = await readHeadForBatch(id);
  if (head?.secret === known.secret && head.activity === known.activity && head.applied <= known.applied)
    return { ...known, startedAt: head.startedAt, dueAt: head.dueAt };
  recent.delete(id);
  return null;
}
