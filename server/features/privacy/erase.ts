import { setTimeout as sleep } from 'node:timers/promises';
import { insertOnce, randomId } from '../../base/database';
import { Attempts } from '../../core/attempts';
import type { Scope } from '../../core/courses';
import { attemptFilter } from './holdings';
import { lastSeenIn } from './last-seen';
import { markErased } from './marks';
import { Erasures, type Erasure } from './model';
import { removeData } from './remove';

/** Long enough for every server to learn that the sessions are over, and to end the requests that it had begun. */
const SETTLE_MS = 5000;
const LEASE_MS = 60_000;
const POLL_MS = 250;

async function begin(what: Scope & Pick<Erasure, 'reason' | 'awaySince'>, waitMs: number): Promise<Erasure> {
  const finishAt = new Date(Date.now() + waitMs);
  const erasure = { _id: randomId(), ...what, activities: [], attempts: [], finishAt };
  await insertOnce<Erasure>(Erasures, erasure);
  return erasure;
}

/** Retention ends no session, so someone may have come back since it began. Their new attempts have the old ids. */
async function withoutReturned(erasure: Erasure): Promise<Erasure> {
  const { course, learners, awaySince, activities, attempts } = erasure;
  if (!learners || !awaySince) return erasure;
  const lastSeen = await lastSeenIn({ course, learners });
  const isBack = (learner: string): boolean => (lastSeen.get(learner) ?? 0) >= +awaySince;
  const returned = attemptFilter({ course, learners: learners.filter(isBack) }, activities);
  const theirs = new Set(await Attempts.distinct('_id', returned));
  return {
    ...erasure,
    learners: learners.filter((learner) => !isBack(learner)),
    attempts: attempts.filter((id) => !theirs.has(id)),
  };
}

async function finish(erasure: Erasure): Promise<void> {
  // After a crash there may be no mark yet, or a session that was launched since.
  if (erasure.reason === 'request') await markErased(erasure, new Date());
  await removeData(await withoutReturned(erasure));
  await Erasures.deleteOne({ _id: erasure._id });
}

/** The data is gone when this resolves. A last pass, moments later, takes what requests under way still wrote. */
export async function erase(scope: Scope): Promise<void> {
  const erasure = await begin({ ...scope, reason: 'request' }, SETTLE_MS);
  await markErased(scope, erasure.finishAt);
  await removeData(erasure);
}

/** For people who have long had no session, so no mark is left. A last pass takes what a week's grading still wrote. */
export async function eraseExpired(scope: Scope, awaySince: Date): Promise<void> {
  const erasure = await begin({ ...scope, reason: 'retention', awaySince }, LEASE_MS);
  await removeData(erasure);
  await Erasures.updateOne({ _id: erasure._id }, { finishAt: new Date(Date.now() + SETTLE_MS) });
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
