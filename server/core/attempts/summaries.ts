import { LRUCache } from 'lru-cache';
import type { mongo } from 'mongoose';
import type { Progress } from '../../../shared/attempt';
import { driverCollection } from '../../base/database';
import { Attempts, SUMMARY_KEYS, type Attempt, type Digests, type StoredAttempt } from './model';
import { packingDate } from './packing';
import { REMEMBERED, type Head } from './recent';

export interface SummaryChange {
  attempt: Attempt;
  digests: Digests;
  /** The stored attempt that it replaces. */
  head: Head;
  /** The whole of that, where it was read. A term always has it. */
  stored: Attempt | null;
}

/** The run in play is written each time anyway, so its old state need not be kept. */
type SavedAttempt = Omit<Attempt, 'progress'> & { progress: Omit<Progress, 'run'> };

/** Attempts as this server last saved them, so that the next write need hold only what has changed since. */
const saved = new LRUCache<string, SavedAttempt>(REMEMBERED);

const summaryOf = (attempt: SavedAttempt): object =>
  Object.fromEntries(SUMMARY_KEYS.filter((key) => key in attempt).map((key) => [key, attempt[key]]));

type Changes = [path: string, value: unknown][];

/** A reducer keeps whatever it does not change, so a part that is the same object needs no look inside. */
function changesIn(path: string, before: unknown, after: unknown): Changes {
  if (before === after) return [];
  if (!Array.isArray(before) || !Array.isArray(after)) return [[path, after]];
  if (after.length < before.length) return [[path, after]];
  const changes: Changes = [];
  for (let i = 0; i < after.length; i++) if (after[i] !== before[i]) changes.push([`${path}.${i}`, after[i]]);
  return changes.length < after.length ? changes : [[path, after]];
}

/** These hold lists with an entry for each run or day, or the parts of a share. */
const WITH_LONG_LISTS = new Set(['progress', 'timing', 'share', 'ownPlay', 'term', 'collected']);

function changedFields(prefix: string, before: object, after: object): Changes {
  return Object.keys({ ...before, ...after }).flatMap((key) => {
    const [was, is] = [Reflect.get(before, key), Reflect.get(after, key)];
    return WITH_LONG_LISTS.has(key) && was && is
      ? changedFields(`${prefix}${key}.`, was, is)
      : changesIn(prefix + key, was, is);
  });
}

/** What the database holds, if this write cannot succeed over anything else. */
function replaced({ attempt, head, stored }: SummaryChange): SavedAttempt | null {
  if (attempt.kind === 'term') return stored;
  const last = saved.get(attempt._id);
  return last?.secret === attempt.secret && last.applied === head.applied && attempt.applied > head.applied
    ? last
    : null;
}

function updateFor(change: SummaryChange): mongo.AnyBulkWriteOperation<StoredAttempt> {
  const [{ attempt, digests, head }, before] = [change, replaced(change)];
  const { _id, secret, applied, expiresAt, projections } = attempt;
  const changes = before
    ? changedFields('', summaryOf(before), summaryOf(attempt))
    : Object.entries(summaryOf(attempt));
  const $set: mongo.Document = Object.assign(Object.create(null), digests);
  const $unset: mongo.Document = {};
  for (const [path, value] of changes) {
    if (value === undefined) $unset[path] = 1;
    else $set[path] = value;
  }
  if (applied > head.applied && !expiresAt) $set.packAt = packingDate();
  if (projections !== undefined) $set.projections = projections + 1;
  const filter = { _id, secret, applied: head.applied, ...(projections !== undefined && { projections }) };
  return { updateOne: { filter, update: { $set, $unset } } };
}

/** Only the projector calls this. False if any was left as it is, because its head has changed since it was read. */
export async function saveSummaries(changes: SummaryChange[]): Promise<boolean> {
  const { matchedCount } = await driverCollection<StoredAttempt>(Attempts).bulkWrite(changes.map(updateFor), {
    ordered: false,
  });
  if (matchedCount < changes.length) return false;
  for (const { attempt } of changes) {
    if (attempt.kind === 'term') continue;
    const { run: _run, ...progress } = attempt.progress;
    saved.set(attempt._id, { ...attempt, progress });
  }
  return true;
}
