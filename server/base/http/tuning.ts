import { IncomingMessage, ServerResponse, type ServerOptions } from 'node:http';
import { getHeapStatistics, setFlagsFromString } from 'node:v8';
import type { Express } from 'express';

const GARBAGE_BYTES = 100e6;
/** With what Node itself takes, a heap of this size makes a process of about 500 MB. */
const FULL_HEAP_BYTES = 330e6;
/** A process has one heap, however many apps it serves. */
let heapTimer: NodeJS.Timeout | undefined;

/**
 * On a machine with much memory, V8 would let the heap grow to four times what is in use before it collects. This
 * allows about the same amount of garbage while the heap is small, so collections keep their pace as it grows, and
 * less as it nears `FULL_HEAP_BYTES`.
 */
function limitGarbage(): void {
  const used = getHeapStatistics().used_heap_size;
  const percent = Math.round((100 * Math.min(GARBAGE_BYTES, FULL_HEAP_BYTES - used)) / used);
  setFlagsFromString(`--heap-growing-percent=${Math.min(60, Math.max(25, percent))}`);
}

/** Tunes V8 and `app`, and gives the options for `listen`. The benchmarks' baselines call it too. */
export function tune(app: Express): ServerOptions {
  // After a burst V8 would make requests' short-lived objects in the old space, which takes far longer to collect.
  setFlagsFromString('--no-allocation-site-pretenuring');
  limitGarbage();
  heapTimer ??= setInterval(limitGarbage, 1000).unref();
  app.disable('x-powered-by').disable('etag');
  // Node makes requests and responses that already have the app's prototypes. Express would otherwise change the
  // prototype of each, which costs V8 more than all the rest of a small request.
  class AppRequest extends IncomingMessage {}
  class AppResponse<Request extends IncomingMessage> extends ServerResponse<Request> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response);
  return { IncomingMessage: AppRequest, ServerResponse: AppResponse };
}
