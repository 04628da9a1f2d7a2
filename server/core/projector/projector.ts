import { EventEmitter, once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { repeat, type Stop } from '../../base/database';
import { describeError, log } from '../../base/log';
import { Activities, clearActivityPending, type Activity } from '../activities';
import { Attempts, SUMMARY_VERSION, overdueAttempts, type Attempt } from '../attempts';
import { idOfSource, project, type Digester, type Source } from './project';
import { gradeEndedWeeks } from './week-ends';

export const GROUP_SIZE = 50;
/**
 * After each group the projector rests for several times as long as the group took it. That leaves the thread to
 * requests, and makes an attempt that waits take in all its newer batches at the cost of one.
 */
const REST_MS = { eachAttempt: 6, eachRun: 0.04 };
/** A rest ends early once no batch has come for this long. Batches share inserts, so they come tens of ms apart. */
const QUIET_MS = 150;
/** With no batch to hold up, more attempts share each wait for the journal. */
const QUIET_GROUP_SIZE = 200;
const LOOK_EVERY_MS = 1000;
/** This long after an entry should have been projected, any server takes it. It allows for clocks that differ. */
const TAKEOVER_MS = 4000;

/** Decides when each attempt is projected. A process that has not started it leaves its entries to the servers. */
export class Projector {
  /** By the attempt's id, in the order of their turns. */
  private readonly waiting = new Map<string, Source>();
  private readonly underWay = new Map<Promise<unknown>, Source[]>();
  private readonly arrivals = new EventEmitter();
  private lastBatchAtMs = 0;
  private digest: Digester | null = null;

  /** What to mark a new entry of the log with. */
  takeoverDate(): Date {
    const waitMs = this.digest ? 2 * this.waiting.size * REST_MS.eachAttempt + TAKEOVER_MS : 0;
    return new Date(Date.now() + waitMs);
  }

  /** An attempt that is waiting already keeps its place. */
  add(source: Source): void {
    if (!this.digest) return;
    this.waiting.set(idOfSource(source), source);
    if (typeof source !== 'string') this.lastBatchAtMs = performance.now();
    this.arrivals.emit('arrival');
  }

  /** For a request that needs fresh figures. Resolves once this server has projected what it took for `wanted`. */
  async finish(wanted: (attempt: Attempt) => boolean): Promise<void> {
    const isWanted = (source: Source): boolean => typeof source !== 'string' && wanted(source);
    const others = [...this.underWay].flatMap(([work, group]) => (group.some(isWanted) ? work : []));
    await this.projectAll([...this.waiting.values()].filter(isWanted));
    await Promise.allSettled(others);
  }

  finishActivity({ _id }: Pick<Activity, '_id'>): Promise<void> {
    return this.finish(({ activity }) => activity === _id);
  }

  finishLearner({ course, learner }: Pick<Attempt, 'course' | 'learner'>): Promise<void> {
    return this.finish((attempt) => attempt.learner === learner && attempt.course === course);
  }

  /** For a page that asks again every few seconds. Under load it takes the figures as they are. */
  async finishActivityIfIdle(activity: Pick<Activity, '_id'>): Promise<void> {
    if (this.waiting.size <= GROUP_SIZE) await this.finishActivity(activity);
  }

  /** Stopping projects what is waiting. */
  start(digest: Digester): Stop {
    this.digest = digest;
    const stopping = new AbortController();
    const loops = [
      repeat('the projector', 0, () => this.projectNext(stopping.signal)),
      repeat('finding overdue entries', LOOK_EVERY_MS, () => this.takeOverdue()),
      repeat('projecting changed activities', LOOK_EVERY_MS, () => this.projectActivities(stopping.signal)),
      repeat('grading ended weeks', LOOK_EVERY_MS, () =>
        gradeEndedWeeks((ids) => this.projectInTurn(ids, stopping.signal), stopping.signal),
      ),
    ];
    return async () => {
      stopping.abort();
      await Promise.all(loops.map((stop) => stop()));
      await this.finish(() => true);
      this.digest = null;
    };
  }

  private async projectGroup(group: Source[]): Promise<{ restMs: number; failed: string[] }> {
    for (const source of group)
      if (this.waiting.get(idOfSource(source)) === source) this.waiting.delete(idOfSource(source));
    const work = project(group, this.digest!);
    this.underWay.set(work, group);
    const { projected, failed } = await work.finally(() => this.underWay.delete(work));
    const runs = projected.reduce((sum, { attempt }) => sum + attempt.progress.earlierRuns.length, 0);
    return { restMs: group.length * REST_MS.eachAttempt + runs * REST_MS.eachRun, failed };
  }

  /** What fails keeps its marks, and is taken up again once they are overdue. */
  private async projectAll(sources: Source[]): Promise<void> {
    try {
      while (sources.length > 0) await this.projectGroup(sources.splice(0, GROUP_SIZE));
    } catch (error) {
      log.error(describeError(error), 'projecting failed and will run again');
    }
  }

  private async projectNext(signal: AbortSignal): Promise<void> {
    if (this.waiting.size === 0) await once(this.arrivals, 'arrival', { signal }).catch(() => {});
    const group: Source[] = [];
    const size = performance.now() - this.lastBatchAtMs < QUIET_MS ? GROUP_SIZE : QUIET_GROUP_SIZE;
    for (const source of this.waiting.values()) if (group.push(source) === size) break;
    await this.rest((await this.projectGroup(group)).restMs);
  }

  private async rest(lengthMs: number): Promise<void> {
    const untilMs = performance.now() + lengthMs;
    for (let leftMs; (leftMs = Math.min(untilMs, this.lastBatchAtMs + QUIET_MS) - performance.now()) > 0;)
      await sleep(leftMs);
  }

  /** Those of a server that has died, or of a write that failed. */
  private async takeOverdue(): Promise<void> {
    for (const id of await overdueAttempts()) {
      if (!this.waiting.has(id)) this.add(id);
    }
  }

  /** Every attempt of an activity whose settings or gradebook column have changed, the latest change first. */
  private async projectActivities(signal: AbortSignal): Promise<void> {
    const changed = { pending: { $exists: true } };
    for (let activity; (activity = await Activities.findOne(changed).sort({ pending: -1 }).lean());) {
      // Nothing in a visit's summary follows from the activity.
      const $or = [
        { kind: { $in: [null, 'term' as const] } },
        { 'timing.version': { $ne: SUMMARY_VERSION } },
      ];
      await this.projectInTurn(await Attempts.distinct('_id', { activity: activity._id, $or }), signal);
      if (signal.aborted) return;
      await clearActivityPending(activity);
    }
  }

  /** False if any failed. */
  private async projectInTurn(ids: string[], signal: AbortSignal): Promise<boolean> {
    let sound = true;
    while (ids.length > 0 && !signal.aborted) {
      const { restMs, failed } = await this.projectGroup(ids.splice(0, GROUP_SIZE));
      sound &&= failed.length === 0;
      await this.rest(restMs);
    }
    return sound;
  }
}

export const projector = new Projector();
