import { setImmediate as otherWork } from 'node:timers/promises';
import { DatabaseAwayError, findAll, sharedInserter } from '../../base/database';
import { Log, PENDING_INDEX, type Attempt, type LogEntry, type Pack } from './model';
import { parsePack } from './pack-format';

/** Whoever works through a long log lets the thread's other work have its turn this often. */
const LONGEST_TURN_MS = 5;

/**
 * An attempt's log in order, from the entry after `after`, whether or not it is packed. It streams, so a long log
 * takes little memory. Throws if an entry is missing.
 */
export async function* readLog(attempt: string, after = 0): AsyncGenerator<LogEntry> {
  const stored = Log.collection.find<LogEntry | Pack>(
    { attempt, position: { $gt: after } },
    { projection: { _id: 0 }, sort: { position: 1 } },
  );
  let [next, newest, turnBeganMs] = [after + 1, after, performance.now()];
  for await (const document of stored) {
    newest = document.position;
    const entries = 'packed' in document ? await parsePack(document, document.packed.value()) : [document];
    // While a log is being packed, its loose entries vanish one by one, and the pack that follows has them all.
    for (const entry of entries) {
      if (entry.position !== next) continue;
      next++;
      yield entry;
      if (performance.now() - turnBeganMs < LONGEST_TURN_MS) continue;
      await otherWork();
      turnBeganMs = performance.now();
    }
  }
  if (next <= newest) throw new Error(`Entry ${next} of attempt ${attempt} is missing from the log.`);
}

/** False if another writer has taken the entry's position. */
export const insertEntry = sharedInserter(Log);

/**
 * A read can see an entry that a crash or a change of primary then takes back. A write, even of nothing, waits
 * until all that came before it is on disk.
 */
export async function requireOnDisk({ attempt, position, at }: LogEntry): Promise<void> {
  const { matchedCount } = await Log.collection.updateOne(
    { attempt, position: { $gte: position }, $or: [{ position, at }, { first: { $lte: position } }] },
    { $unset: { none: 1 } },
  );
  if (matchedCount === 0) throw new DatabaseAwayError('An entry of a log was rolled back.');
}

/** Whether a new entry has landed in a position that packing had freed. */
export async function isPackedOver({ attempt, position }: LogEntry): Promise<boolean> {
  const covering = { attempt, position: { $gt: position }, first: { $lte: position } };
  return (await Log.collection.findOne(covering, { projection: { _id: 1 } })) !== null;
}

export async function removeEntry({ attempt, _id }: LogEntry): Promise<void> {
  await Log.collection.deleteOne({ attempt, _id, packed: { $exists: false } });
}

/** For the entries of an erased attempt that were on their way when its log was deleted. */
export async function removeEntriesBefore(attempt: string, date: Date): Promise<void> {
  await Log.deleteMany({ attempt, at: { $lt: date } });
}

/** The attempts with an entry that should have been projected by now. */
export async function overdueAttempts(): Promise<string[]> {
  const options = { projection: { _id: 0, attempt: 1 }, hint: PENDING_INDEX };
  const overdue = await findAll<LogEntry>(Log, { pending: { $lte: new Date() } }, options);
  return [...new Set(overdue.map(({ attempt }) => attempt))];
}

/** Clears the marks of the entries that these summaries include. */
export async function clearPending(attempts: Attempt[]): Promise<void> {
  const updates = attempts.map(({ _id: attempt, applied }) => {
    const filter = { attempt, pending: { $exists: true }, position: { $lte: applied } };
    return { updateMany: { filter, update: { $unset: { pending: 1 } }, hint: PENDING_INDEX } };
  });
  await Log.collection.bulkWrite(updates, { ordered: false });
}
