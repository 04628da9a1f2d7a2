import type { BatchReply } from '../../shared/api';
import {
  applyEvent,
  firstProgress,
  isOver,
  rulebookOf,
  type AttemptEvent,
  type Opening,
  type Progress,
} from '../../shared/attempt';
import { games } from '../../shared/games';
import { UNTESTED, testResultsOf } from '../assessment/results';
import { entriesOf } from './entries';
import type { Attempt, LogEntry, Summary } from './model';

export function firstSummary(opening: Opening): Summary {
  return {
    applied: 0,
    batches: 0,
    progress: firstProgress(opening),
    ...UNTESTED,
    postEndedAt: null,
    seenAt: null,
    workedAt: null,
  };
}

export function replay(
  from: Progress,
  events: readonly AttemptEvent[],
): { progress: Progress; refused: BatchReply['refused'] } {
  const rulebook = rulebookOf(games[from.settings.game]);
  const refused: BatchReply['refused'] = [];
  const progress = events.reduce((before, event, index) => {
    const applied = applyEvent(rulebook, before, event);
    if (applied.refusal) refused.push({ index, code: applied.refusal.refused });
    return applied.progress;
  }, from);
  return { progress, refused };
}

function gradeInputs({ settings, run, earlierRuns, answers, testLength, leftPlay }: Progress): string {
  const outcome = run && rulebookOf(games[settings.game])(run.rulesVersion)!.outcome(run.state);
  const steps = settings.grading.bySteps ? [answers.pre.length >= testLength, leftPlay] : [];
  return [
    earlierRuns.length,
    outcome?.status,
    outcome?.score,
    answers.post.length === testLength,
    steps,
  ].join();
}

export function canChangeGrade(before: Progress, after: Progress): boolean {
  return gradeInputs(before) !== gradeInputs(after);
}

/** A mark, an exception or the end of a reopened test can change a grade, though it is no new work. */
export function needsRegrade(before: Progress, after: Progress, added: readonly AttemptEvent[]): boolean {
  const retaken = (progress: Progress): number =>
    progress.retakes.filter((retake) => isOver(progress, retake)).length;
  return (
    retaken(before) !== retaken(after) || added.some(({ type }) => type === 'mark' || type === 'exceptions')
  );
}

/** The attempt with `entry` applied. Pass `progress` and `work` where they are already worked out. */
export async function withEntry(
  attempt: Attempt,
  entry: LogEntry,
  progress = replay(attempt.progress, [...entry.events, ...(entry.added ?? [])]).progress,
  work = canChangeGrade(attempt.progress, progress),
): Promise<Attempt> {
  const marks = (entry.added ?? []).filter((event) => event.type === 'mark');
  const tested = marks.length > 0 || entry.events.some(({ type }) => type === 'answer');
  const results = tested ? await testResultsOf({ ...attempt, progress }, marks) : null;
  return {
    ...attempt,
    applied: entry.position,
    batches: entry.batch ?? attempt.batches,
    progress,
    ...results,
    postEndedAt: attempt.postEndedAt ?? (results && results.scores.post !== null ? entry.at : null),
    seenAt: entry.batch ? entry.at : attempt.seenAt,
    workedAt: work ? entry.at : attempt.workedAt,
  };
}

/** The attempt with every entry that its summary does not include yet. It writes nothing. */
export async function withLog(attempt: Attempt): Promise<Attempt> {
  let current = attempt;
  for await (const entry of entriesOf(attempt._id, attempt.applied))
    current = await withEntry(current, entry);
  return current;
}

/** The attempt as its whole log gives it, whatever its summary says. */
export function rebuild(attempt: Attempt): Promise<Attempt> {
  return withLog({ ...attempt, ...firstSummary(attempt.opening) });
}
