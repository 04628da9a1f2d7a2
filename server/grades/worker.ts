import { setTimeout as sleep } from 'node:timers/promises';
import { describeError, log } from '../log';
import { repeat, type Stop } from '../repeat';
import type { Tool } from '../tool';
import { Grades, type GradeEntry } from './model';
import { release, sendGrade } from './send';

const PAUSE_MS = 300;
/** A stopping server waits this long for a slow LMS, and then leaves the grade to the next server. */
const STOP_LIMIT_MS = 3000;

/** The lease outlasts the longest send, so it passes on only when its holder has died. */
function lease(tool: Tool, platform: string): Promise<GradeEntry | null> {
  const now = new Date();
  const leasedUntil = new Date(now.getTime() + 2 * tool.lmsTimeoutMs);
  return Grades.findOneAndUpdate(
    { sendAt: { $lte: now }, leasedUntil: { $lte: now }, platform },
    [{ $set: { leasedUntil, waitingSince: { $ifNull: ['$waitingSince', '$sendAt'] } } }],
    { sort: { sendAt: 1 }, returnDocument: 'after', updatePipeline: true },
  ).lean();
}

/** Each platform has its own lane: its scores go one at a time, and one that hangs holds up no other. */
export function startGradeWorker(tool: Tool): Stop {
  const lanes = new Map<string, Promise<void>>();
  const quietUntil = new Map<string, number>();
  const sending = new Set<GradeEntry>();
  let stopping = false;

  async function drain(platform: string): Promise<void> {
    while (!stopping && (quietUntil.get(platform) ?? 0) <= Date.now()) {
      const entry = await lease(tool, platform);
      if (!entry) return;
      sending.add(entry);
      const quietMs = await sendGrade(tool, entry).finally(() => sending.delete(entry));
      quietUntil.set(platform, Date.now() + quietMs);
    }
  }

  const stopPolling = repeat('the grade worker', PAUSE_MS, async () => {
    for (const platform of await Grades.distinct('platform', { sendAt: { $lte: new Date() } })) {
      if (lanes.has(platform)) continue;
      const lane = drain(platform).catch((error: unknown) =>
        log.error(describeError(error), 'sending a grade failed'),
      );
      lanes.set(
        platform,
        lane.finally(() => lanes.delete(platform)),
      );
    }
  });

  return async () => {
    stopping = true;
    const finished = stopPolling().then(() => Promise.all(lanes.values()));
    await Promise.race([finished, sleep(STOP_LIMIT_MS, null, { ref: false })]);
    // A lease that cannot be given back runs out by itself.
    await Promise.allSettled([...sending].map(release));
  };
}
