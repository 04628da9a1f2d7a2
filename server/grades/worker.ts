import { describeError, log } from '../log';
import { repeat, type Stop } from '../repeat';
import type { Tool } from '../tool';
import { Grades, type GradeEntry } from './model';
import { sendGrade } from './send';

const PAUSE_MS = 300;

/** The lease outlasts the longest send, so it passes on only when its holder has died. */
function lease(tool: Tool, platform: string): Promise<GradeEntry | null> {
  const now = new Date();
  return Grades.findOneAndUpdate(
    { sendAt: { $lte: now }, leasedUntil: { $lte: now }, platform },
    { leasedUntil: new Date(now.getTime() + 2 * tool.lmsTimeoutMs) },
    { sort: { sendAt: 1 }, returnDocument: 'after' },
  ).lean();
}

/** Each platform has its own lane: its scores go one at a time, and one that hangs holds up no other. */
export function startGradeWorker(tool: Tool): Stop {
  const lanes = new Map<string, Promise<void>>();
  const quietUntil = new Map<string, number>();
  let stopping = false;

  async function drain(platform: string): Promise<void> {
    while (!stopping && (quietUntil.get(platform) ?? 0) <= Date.now()) {
      const entry = await lease(tool, platform);
      if (!entry) return;
      quietUntil.set(platform, (await sendGrade(tool, entry)) + Date.now());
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
    await stopPolling();
    await Promise.all(lanes.values());
  };
}
