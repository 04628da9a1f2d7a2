import { Activities } from '../activities/model';
import { queueGrade } from '../grades/queue';
import { describeError, log } from '../log';
import { repeat, type Stop } from '../repeat';
import { catchUp, settle } from './log';
import { Attempts, Log } from './model';

const PAUSE_MS = 1000;
/** An entry younger than this is most likely still in the hands of the request that stored it. */
const GRACE_MS = 2000;

/** Finishes what a crash left between the log, the summary and the grade. */
async function settleLog(): Promise<void> {
  const ids = await Log.distinct('attempt', {
    unsettled: true,
    at: { $lt: new Date(Date.now() - GRACE_MS) },
  });
  for (const attempt of await Attempts.find({ _id: { $in: ids } }).lean()) {
    // One attempt that cannot be settled must not hold up the rest.
    await catchUp(attempt)
      .then(settle)
      .catch((error: unknown) =>
        log.error({ attempt: attempt._id, ...describeError(error) }, 'settling failed'),
      );
  }
}

/** Works out every grade of an activity again after its settings or its gradebook column changed. */
async function regradeActivities(): Promise<void> {
  for (const { _id, settings, regrade } of await Activities.find({ regrade: { $exists: true } }).lean()) {
    const attempts = await Attempts.find(
      { activity: _id, game: settings?.game },
      { activity: 1, learner: 1 },
    ).lean();
    for (const attempt of attempts) await queueGrade(attempt, { newWork: false });
    await Activities.updateOne({ _id, regrade }, { $unset: { regrade: 1 } });
  }
}

/** Every step is safe to repeat, so several servers may sweep at once. */
export function startSweeper(): Stop {
  return repeat('the sweeper', PAUSE_MS, async () => {
    await settleLog();
    await regradeActivities();
  });
}
