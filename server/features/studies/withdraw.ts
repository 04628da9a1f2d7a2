import { randomId } from '../../base/database';
import { Activities, type ReadyActivity } from '../../core/activities';
import { Attempts, isVisit, type Attempt } from '../../core/attempts';
import { activityFor, appendServerEvents, playSettingsFor } from '../../core/lessons';
import { Participants, Studies, type Participant } from './model';
import { inSpan } from './own-attempts';

async function returnToClass(attempt: Attempt): Promise<void> {
  const activity = await Activities.findById(attempt.activity).lean<ReadyActivity>();
  if (!activity || (!isVisit(attempt) && activity.settings?.game !== attempt.game)) return;
  const { settings, revision } = activityFor(attempt, activity);
  await appendServerEvents(attempt, ({ progress: { study, ...progress } }) =>
    study ? [{ type: 'leave-study', settings: playSettingsFor(progress, settings), revision }] : [],
  );
}

async function returnAllToClass(participant: Participant): Promise<void> {
  const own = { $or: [{ _id: participant.attempt, kind: null }, inSpan(participant.study, participant)] };
  const inStudy = Attempts.find({ ...own, 'progress.study': { $ne: null } });
  // The newest first, since that is the one on their screen.
  for (const attempt of await inStudy.sort({ startedAt: -1 }).lean()) await returnToClass(attempt);
}

/** For a restore: a backup reads logs before participants, so it may have a withdrawal that their logs lack. */
export async function returnWithdrawnToClass(): Promise<void> {
  for (const participant of await Participants.find({ status: 'withdrawn' }).lean())
    await returnAllToClass(participant);
}

/** The one write that decides a withdrawal. It changes only someone who is enrolled. */
export async function markWithdrawn(_id: string): Promise<void> {
  await Participants.updateOne(
    { _id, status: 'enrolled' },
    { status: 'withdrawn', survey: null, withdrawal: randomId(), $unset: { surveyBefore: 1 } },
  );
}

/** The study notes the withdrawal in the write that counts it, so a repeat counts nothing. */
export async function countWithdrawal({ study, condition, withdrawal }: Participant): Promise<void> {
  await Studies.updateOne(
    { _id: study, withdrawals: { $ne: withdrawal } },
    { $inc: { [`withdrawn.${condition ?? 'unassigned'}`]: 1 }, $push: { withdrawals: withdrawal } },
  );
}

export const WITHDRAWING = { withdrawal: { $exists: true } };

/** Finishes those that a crash cut short, or else only one participant's. */
export async function finishWithdrawals(only: { _id?: string } = {}): Promise<void> {
  for (const participant of await Participants.find({ ...only, ...WITHDRAWING }).lean()) {
    await countWithdrawal(participant);
    await returnAllToClass(participant);
    await Participants.updateOne(
      { _id: participant._id },
      { condition: null, $unset: { withdrawal: 1, stratum: 1 } },
    );
  }
}

/**
 * Takes a learner out of every research view and export. Their work stays with their class, and they go on
 * with the teacher's own settings. It is safe to repeat.
 */
export async function withdraw(_id: string): Promise<void> {
  await markWithdrawn(_id);
  await finishWithdrawals({ _id });
}
