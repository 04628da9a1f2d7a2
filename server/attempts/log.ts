import type { Batch } from '../../shared/api';
import type { ServerEvent } from '../../shared/attempt';
import { insertOnce } from '../database/model';
import { queueGrade } from '../grades/queue';
import { digestOf, formatDigest } from '../insights/digest';
import { playChance } from './chance';
import { Attempts, Log, type Attempt, type LogEntry, type Summary } from './model';
import { canChangeGrade, needsRegrade, replay, withEntry, withLog } from './replay';

async function saveSummary(attempt: Attempt): Promise<void> {
  const { _id, applied, batches, progress, scores, skills, testEvidence, explanations } = attempt;
  const { postEndedAt, seenAt, workedAt } = attempt;
  const results = { scores, skills, testEvidence, explanations };
  const summary: Summary = { applied, batches, progress, ...results, postEndedAt, seenAt, workedAt };
  await Attempts.updateOne(
    { _id, applied: { $lt: applied } },
    { ...summary, digest: formatDigest(digestOf(attempt)) },
  );
}

/** Brings the summary level with the log, which a crash or another server may have left ahead of it. */
export async function catchUp(attempt: Attempt): Promise<Attempt> {
  const current = await withLog(attempt);
  if (current.applied > attempt.applied) await saveSummary(current);
  return current;
}

/** Hands the grade of a saved summary to the outbox, and only then marks its entries as dealt with. */
export async function settle(attempt: Attempt, knownWork = false): Promise<void> {
  const unsettled = { attempt: attempt._id, position: { $lte: attempt.applied }, unsettled: true } as const;
  const newWork = knownWork || (await Log.exists({ ...unsettled, byTeacher: { $exists: false } })) !== null;
  await queueGrade(attempt, { newWork });
  await Log.updateMany(unsettled, { $unset: { unsettled: 1 } });
}

/**
 * Replays a batch and the server's events, and stores them as the next entry: the log first, then the
 * summary, then the grade. Null if another writer took that position. Throws `FlowError`, storing nothing.
 */
export async function tryAppend(
  attempt: Attempt,
  batch: Batch | null,
  serverEvents: ServerEvent[] = [],
): Promise<{ attempt: Attempt; entry: LogEntry } | null> {
  const events = batch?.events ?? [];
  const played = replay(attempt.progress, [...events, ...serverEvents]);
  const { progress, moves } = playChance(attempt, played.progress);
  const added = [...serverEvents, ...moves];
  const work = canChangeGrade(attempt.progress, progress);
  const byTeacher = !work && needsRegrade(attempt.progress, progress, added);
  const entry: LogEntry = {
    attempt: attempt._id,
    position: attempt.applied + 1,
    at: new Date(),
    events,
    ...(batch && { batch: batch.number }),
    ...(added.length > 0 && { added }),
    ...(played.refused.length > 0 && { refused: played.refused }),
    ...(attempt.activity !== null && (work || byTeacher) && { unsettled: true }),
    ...(byTeacher && { byTeacher }),
    ...(attempt.expiresAt && { expiresAt: attempt.expiresAt }),
  };
  if (!(await insertOnce(Log, entry))) return null;
  const next = await withEntry(attempt, entry, progress);
  await saveSummary(next);
  if (entry.unsettled) await settle(next, work);
  return { attempt: next, entry };
}

/** Appends events of the server's own. `decide` is asked again whenever another writer got in first. */
export async function appendServerEvents(
  attempt: Attempt,
  decide: (attempt: Attempt) => ServerEvent[],
): Promise<Attempt> {
  for (;;) {
    const current = await catchUp(attempt);
    const events = decide(current);
    if (events.length === 0) return current;
    const stored = await tryAppend(current, null, events);
    if (stored) return stored.attempt;
  }
}
