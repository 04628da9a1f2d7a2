import { toolUrls } from '../../../config/tool';
import { gathered, sharedReader } from '../../base/database';
import { log } from '../../base/log';
import type { Tool } from '../../base/tool';
import { LmsError, isSameColumn, platformById, postScore } from '../../lms';
import { readActivity } from '../activities';
import { Members, memberId, type Member } from '../courses';
import { Grades, NO_LEASE, hurryGrades, type GradeEntry, type SubmissionKind } from './model';
import { PROBLEMS, isOutOfAttempts, deliveryProblemOf } from './problems';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 15 * 60_000;
const LONGEST_PARKED_WAIT_MS = 60 * 60_000;

/** How many tries have ended in each way since the server started: `delivered`, or a `DeliveryProblem`. */
export const sendCounts = Object.fromEntries(['delivered', ...Object.keys(PROBLEMS)].map((way) => [way, 0]));

type Update = [filter: object, update: object];

/** Sends that go together share one command. */
const writeInOrder = gathered(async (lists: Update[][]) => {
  await Grades.collection.bulkWrite(
    lists.flat().map(([filter, update]) => ({ updateOne: { filter, update } })),
  );
  return lists;
});

const kindOf = (entry: GradeEntry): SubmissionKind => (entry.late ? 'late' : 'on-time');

/** A 0 for a term with no work is no submission, and nor is taking it back. */
const isForWork = ({ score, lastWorkAt }: GradeEntry): boolean => score !== null && lastWorkAt !== null;

/**
 * Canvas spends an attempt on each submission with a new date. One is made with the first grade, and one
 * more if the grade rises after the due date, which is how Canvas learns that the work is late.
 */
async function submissionDate(entry: GradeEntry): Promise<Date | null> {
  const kind = kindOf(entry);
  if (!isForWork(entry) || entry.submitted === kind || entry.submitted === 'late') return null;
  if (entry.tried?.kind === kind) return entry.tried.at;
  await writeInOrder([[{ _id: entry._id }, { $set: { tried: { kind, at: entry.workedAt } } }]]);
  return entry.workedAt;
}

const readMember = sharedReader<Pick<Member, 'sub'>>(Members, { sub: 1 }, 0);

async function post(tool: Tool, entry: GradeEntry): Promise<void> {
  const [platform, member, activity] = await Promise.all([
    platformById(entry.platform),
    readMember(memberId(entry.course, entry.learner)),
    readActivity(entry.activity),
  ]);
  if (!member || !activity) throw new Error('The learner or the activity of a grade is gone.');
  // The LMS may have moved to another host name since the grade was queued.
  const lineItem = (isSameColumn(activity.lineItem, entry.lineItem) ? activity : entry).lineItem!;
  const submittedAt = await submissionDate(entry);
  const signal = AbortSignal.timeout(tool.lmsTimeoutMs);
  const { complete, workedAt } = entry;
  const score = {
    lineItem,
    sub: member.sub,
    score: entry.score,
    complete,
    workedAt,
    submissionUrl: null,
  };
  if (submittedAt) {
    const submissionUrl = `${toolUrls(tool.url).launch}?attempt=${entry.attempt}`;
    try {
      return await postScore(tool, platform, { ...score, workedAt: submittedAt, submissionUrl }, signal);
    } catch (error) {
      if (!(error instanceof LmsError && isOutOfAttempts(error))) throw error;
    }
  }
  await postScore(tool, platform, score, signal);
}

function afterFailure(entry: GradeEntry, error: LmsError): Partial<GradeEntry> {
  const problem = deliveryProblemOf(error);
  const { parked, retry } = PROBLEMS[problem];
  const longestMs = parked ? LONGEST_PARKED_WAIT_MS : LONGEST_WAIT_MS;
  const backoffMs = Math.min(longestMs, FIRST_WAIT_MS * 2 ** entry.failures) * (1 + Math.random() / 4);
  const sendAt = retry ? new Date(Date.now() + Math.max(backoffMs, error.retryAfterMs)) : null;
  return { state: parked ? 'parked' : 'waiting', problem, failures: entry.failures + 1, sendAt };
}

/** Whatever its holder records after this is ignored. */
export async function releaseLease({ _id, leasedUntil }: GradeEntry): Promise<void> {
  await Grades.updateOne({ _id, leasedUntil }, { leasedUntil: NO_LEASE });
}

/** Sends a leased entry and records how it went. */
export async function sendGrade(tool: Tool, entry: GradeEntry): Promise<void> {
  const failure = await post(tool, entry).catch((error: unknown) => {
    if (error instanceof LmsError) return error;
    throw error;
  });
  const { _id, leasedUntil, lineItem, score } = entry;
  const ours = { _id, leasedUntil };
  const problem = failure && deliveryProblemOf(failure);
  sendCounts[problem ?? 'delivered']!++;
  if (failure) {
    // Neither the LMS's reply nor the error's message: they may quote a name or a token.
    const { service, status } = failure;
    const { platform, activity } = entry;
    log.warn({ platform, activity, service, status, problem }, 'the LMS did not take a grade');
  }
  const delivered = {
    $set: { deliveredScore: score, ...(isForWork(entry) && { submitted: kindOf(entry) }) },
    $unset: { waitingSince: 1 },
  };
  const outcome = failure
    ? afterFailure(entry, failure)
    : { state: 'delivered', problem: null, failures: 0, sendAt: null };
  const updates: Update[] = [
    // A newer score may have been queued meanwhile. It then stays waiting, and goes next.
    [{ ...ours, lineItem, score }, { $set: outcome }],
    [ours, { $set: { leasedUntil: NO_LEASE } }],
  ];
  if (!failure) updates.unshift([{ ...ours, lineItem }, delivered]);
  await writeInOrder(updates);

  if (!failure && entry.problem && entry.problem !== 'too-soon') await hurryGrades(entry.activity);
}
