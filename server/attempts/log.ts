import { createHmac } from 'node:crypto';
import type { Batch } from '../../shared/api';
import { rulebookOf, type Progress, type ServerEvent } from '../../shared/attempt';
import { games } from '../../shared/games';
import { createRandom } from '../../shared/random';
import { insertOnce } from '../database/model';
import { queueGrade } from '../grades/queue';
import { digestOf, formatDigest } from '../insights/digest';
import { Attempts, Log, type Attempt, type LogEntry, type Summary } from './model';
import { canChangeGrade, needsRegrade, replay, withEntry, withLog } from './replay';

const MAX_CHANCE_MOVES = 20_000;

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

/** Makes the server's own moves, each from its own secret seed, until it is the learner's turn. */
function playChance(attempt: Attempt, from: Progress): { progress: Progress; moves: ServerEvent[] } {
  const game = games[attempt.game];
  const moves: ServerEvent[] = [];
  let progress = from;
  while (game.chance && progress.run && moves.length < MAX_CHANCE_MOVES) {
    const { state, rulesVersion } = progress.run;
    if (rulebookOf(game)(rulesVersion)!.outcome(state).status !== 'playing') break;
    const seed = createHmac('sha256', attempt.secret).update(`${attempt.applied}/${moves.length}`).digest();
    const move = game.chance(state, createRandom(seed.readUInt32BE()));
    if (move === null) break;
    moves.push({ type: 'chance', move });
    progress = replay(progress, moves.slice(-1)).progress;
  }
  return { progress, moves };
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
