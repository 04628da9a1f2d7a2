import { setTimeout as sleep } from 'node:timers/promises';
import mongoose, { type mongo } from 'mongoose';
import {
  LEASE_MS,
  MIGRATIONS,
  clearRestoring,
  isRestoring,
  markRestoring,
  readableFormat,
  runPending,
  tryLock,
  type Lock,
} from '../../base/migrations';
import { buildIndexes } from '../../base/mongod';
import { removeCutVersions } from '../../core/games';
import { holdGrades } from '../../core/grades';
import { removeCutPictures } from '../../core/pictures';
import type { Digester } from '../../core/projector';
import { keepNewestRooms } from '../races';
import { returnWithdrawnToClass } from '../studies';
import { dataCollections, holdsData } from './copy';
import { KIND, LAYOUT, parseExactly, parsePart, type Backup, type Header } from './file';
import { compareWithEnd, reconcilePlay } from './reconcile';

const BATCH_BYTES = 2_000_000;
const POLL_MS = 250;

export function requireReadable({ layout, format, madeBy }: Header): void {
  if (layout > LAYOUT || format > MIGRATIONS.length)
    throw new Error(
      `This backup is from a newer Playproof, ${madeBy}. Upgrade Playproof, and restore it then.`,
    );
}

/** What an unfinished restore left does not count, as nothing else has run on it. */
async function requireEmpty(): Promise<void> {
  await readableFormat();
  if ((await isRestoring()) || !(await holdsData())) return;
  throw new Error(
    'The database is not empty. Stop the server, and set PLAYPROOF_DATA to a new ' +
      'folder or MONGODB_URL to a new database. A server that has only been started once has already stored its keys.',
  );
}

/** The lock of a restore that was killed runs out within one lease. */
async function waitForLock(): Promise<Lock> {
  for (let waitedMs = 0; waitedMs <= LEASE_MS + POLL_MS; waitedMs += POLL_MS) {
    const lock = await tryLock(LEASE_MS);
    if (lock) return lock;
    await sleep(POLL_MS);
  }
  throw new Error('Another restore or a migration is at work on this database.');
}

async function dropData(): Promise<void> {
  for (const name of await dataCollections()) await mongoose.connection.dropCollection(name);
}

async function load(parts: Backup['parts'], signal?: AbortSignal): Promise<void> {
  let collection: mongo.Collection | undefined;
  let [batch, bytes]: [mongo.Document[], number] = [[], 0];
  for await (const part of parts) {
    signal?.throwIfAborted();
    if (part.kind === KIND.document) {
      batch.push(parseExactly(part));
      if ((bytes += part.bson.length) < BATCH_BYTES) continue;
    }
    if (batch.length > 0) await collection!.insertMany(batch);
    [batch, bytes] = [[], 0];
    if (part.kind === KIND.collection)
      collection = await mongoose.connection.db!.createCollection(parsePart(part).name);
  }
}

async function fill(
  { header, parts }: Backup,
  lock: Lock,
  digest: Digester,
  signal?: AbortSignal,
): Promise<void> {
  await dropData();
  await load(parts, signal);
  const played = await compareWithEnd();
  await runPending(MIGRATIONS, lock);
  await keepNewestRooms();
  await buildIndexes();
  await removeCutVersions();
  await removeCutPictures();
  await reconcilePlay(played, header.beganAt, digest);
  await returnWithdrawnToClass();
  await holdGrades(header.beganAt);
}

/**
 * Fills the connected database, which must be empty. A failure leaves it empty again. Until the last write it is
 * marked as being restored, so that no server starts on it even if this process is killed.
 */
export async function restoreDatabase(backup: Backup, digest: Digester, signal?: AbortSignal): Promise<void> {
  // Before the lock, so that a refusal writes nothing, and after it, in case a server got in first.
  await requireEmpty();
  const lock = await waitForLock();
  try {
    await requireEmpty();
    await markRestoring(backup.header.format);
    await fill(backup, lock, digest, signal).catch(async (error: unknown) => {
      // If the database is away this fails too, and the mark stays. The first failure is the one to report.
      await dropData()
        .then(clearRestoring)
        .catch(() => {});
      throw error;
    });
    await clearRestoring();
  } finally {
    // A lock that cannot be given back runs out by itself.
    await lock.release().catch(() => {});
  }
}
