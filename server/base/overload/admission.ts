import type { Priority } from '../../../shared/api';

/** A queue is past its limit only if it has so many requests and also makes a new one wait so long. */
interface Limit {
  requests: number;
  waitMs: number;
}

export const QUEUE_LIMITS: Record<Priority, Limit> = {
  low: { requests: 150, waitMs: 150 },
  normal: { requests: 250, waitMs: 400 },
  high: { requests: 750, waitMs: 1200 },
};
/** Unless the server is refusing already, a queue may be a burst or the wake of a pause, and may grow to this. */
const BURST_LIMIT: Limit = { requests: 500, waitMs: 1000 };

/** How long a refused caller is asked to stay away. */
export const RETRY_AFTER_S: Record<Priority, number> = { low: 5, normal: 3, high: 1 };

export const TICK_MS = 100;
/** A queue that lasts this long is no burst. It is counted in ticks, so that a pause of any length is only one. */
const STANDING_TICKS = 20;
/** A queue that forms this long after a refusal is a new one, or every later pause would prolong the overload. */
const REFUSING_MS = 1000;
/** An overload is over when nothing has been refused for this long. */
const CALM_MS = 5000;
/** The rate of replies is an average over about this long. */
const RATE_SPAN_MS = 1000;

/**
 * Decides which requests a server takes. Like CoDel (RFC 8289) it lets a burst through, and keeps a standing queue
 * short. Requests queue in two places: in their sockets while the event loop is late, and then for the database.
 */
export class Admission {
  /** Since the server started. */
  readonly refused: Record<Priority, number> = { low: 0, normal: 0, high: 0 };
  private underWay = 0;
  private endedSinceTick = 0;
  private repliesPerMs = 0;
  private standingTicks = 0;
  private refusedAtMs = -Infinity;
  private tickAtMs: number;

  constructor(private readonly nowMs: () => number) {
    this.tickAtMs = nowMs();
  }

  get overloaded(): boolean {
    return this.nowMs() - this.refusedAtMs < CALM_MS;
  }

  /** Counts the refusal, if it is one. */
  refuses(priority: Priority): boolean {
    if (!this.isPast(QUEUE_LIMITS[priority])) return false;
    const refusing = this.nowMs() - this.refusedAtMs < REFUSING_MS;
    if (!refusing && this.standingTicks < STANDING_TICKS && !this.isPast(BURST_LIMIT)) return false;
    this.countRefusal(priority);
    return true;
  }

  countRefusal(priority: Priority): void {
    this.refused[priority]++;
    this.refusedAtMs = this.nowMs();
  }

  /** Counts a request as under way, until the first call of the function that it gives. */
  enter(): () => void {
    let ended = false;
    this.underWay++;
    return () => {
      if (ended) return;
      ended = true;
      this.underWay--;
      this.endedSinceTick++;
    };
  }

  /** To be called by a timer every `TICK_MS`. How late it comes is how late the event loop is. */
  tick(): void {
    this.standingTicks = this.isPast(QUEUE_LIMITS.low) ? this.standingTicks + 1 : 0;
    const elapsedMs = this.nowMs() - this.tickAtMs;
    const weight = Math.min(1, elapsedMs / RATE_SPAN_MS);
    this.repliesPerMs =
      this.repliesPerMs * (1 - weight) + this.endedSinceTick / Math.max(elapsedMs, RATE_SPAN_MS);
    this.tickAtMs += elapsedMs;
    this.endedSinceTick = 0;
  }

  private isPast({ requests, waitMs }: Limit): boolean {
    // A request that needs no database ends before the next is read, yet the next has waited for it.
    if (this.underWay + this.endedSinceTick < requests) return false;
    const lateMs = Math.max(0, this.nowMs() - this.tickAtMs - TICK_MS);
    // Little's law: the wait in a queue is its length over the rate at which it is served.
    const queuedMs = this.underWay && this.underWay / this.repliesPerMs;
    return lateMs + queuedMs > waitMs;
  }
}
