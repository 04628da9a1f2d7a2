import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS } from '../../../shared/durations';
import { insertOnce, randomId } from '../../base/database';
import { Members, scopeFilter, type Scope } from '../../core/courses';
import { markErased } from './marks';
import { Erasures, type Erasure } from './model';
import { removeData } from './remove';

/** Long enough for every server to learn that the sessions are over, and to end the requests that it had begun. */
const SETTLE_MS = 5000;
const LEASE_MS = 60_000;
const POLL_MS = 250;

async function begin(scope: Scope, reason: Erasure['reason'], waitMs: number): Promise<Erasure> {
  const finishAt = new Date(Date.now() + waitMs);
  const erasure = { _id: randomId(), ...scope, reason, activities: [], attempts: [], finishAt };
  await insertOnce<Erasure>(Erasures, erasure);
  return erasure;
}

/** Retention ends no session, so someone may have come back since it began. `seenOn` is the start of a day. */
async function stillAway(scope: Scope): Promise<Scope['learners']> {
  const since = new Date(Date.now() - 2 * DAY_MS);
  const back = new Set(await Members.distinct('learner', { ...scopeFilter(scope), seenOn: { $gte: since } }));
  return scope.learners && scope.learners.filter((learner) => !back.has(learner));
}

async function finish(erasure: Erasure): Promise<void> {
  const { _id, reason } = erasure;
  // After a crash there may be no mark yet, or a session that was launched since.
  if (reason === 'request') await markErased(erasure, new Date());
  else erasure.learners = await stillAway(erasure);
  await removeData(erasure);
  await Erasures.deleteOne({ _id });
}

/** The data is gone when this resolves. A last pass, moments later, takes what requests under way still wrote. */
export async function erase(scope: Scope): Promise<void> {
  const erasure = await begin(scope, 'request', SETTLE_MS);
  await markErased(scope, erasure.finishAt);
  await removeData(erasure);
}

/** For people who have long had no session, so no mark is left. A last pass takes what a week's grading still wrote. */
export async function eraseExpired(scope: Scope): Promise<void> {
  const erasure = await begin(scope, 'retention', LEASE_MS);
  await removeData(erasure);
  await Erasures.deleteOne({ _id: erasure._id });
  await begin(scope, 'retention', SETTLE_MS);
}

/** Makes the last pass of each erasure that is due, whichever process began it. */
export async function finishDueErasures(): Promise<void> {
  for (;;) {
    const lease = { finishAt: new Date(Date.now() + LEASE_MS) };
    const due = await Erasures.findOneAndUpdate({ finishAt: { $lte: new Date() } }, lease).lean();
    if (!due) return;
    await finish(due);
  }
}

/** For a command, which cannot count on a running server. */
export async function finishAllErasures(): Promise<void> {
  const pending = { _id: { $in: await Erasures.distinct('_id') } };
  while (await Erasures.exists(pending)) {
    await sleep(POLL_MS);
    await finishDueErasures();
  }
}
