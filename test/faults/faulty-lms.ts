import { setTimeout as sleep } from 'node:timers/promises';
import { startLms } from '../support/lms';
import { createTraps } from './traps';

export const LMS_TIMEOUT_MS = 2000;

/** One LMS like Canvas and one like Moodle. Each fault meets the next score that either is sent. */
export async function startFaultyLmses(tool) {
  const traps = createTraps();
  const lmses = [await startLms(tool, 'canvas'), await startLms(tool, 'moodle')];
  for (const lms of lmses) {
    // A real gradebook checks a score's timestamp and stores it in one transaction. The sandbox takes turns.
    let turn = Promise.resolve();
    lms.intercept = (request, response, next) => {
      if (!request.path.endsWith('/scores')) return next();
      const store = (beforeReply = () => {}) =>
        (turn = turn.then(
          () =>
            new Promise((resolve) => {
              const end = response.end.bind(response);
              response.end = (...args) => resolve(beforeReply()) ?? end(...args);
              next();
            }),
        ));
      (traps.take() ?? (() => store()))(response, store, request);
    };
  }
  const trapped = (fault) => () => traps.set(fault);
  const refuse = (status) => async (response, _store, request) => {
    const quoted = { error: 'Simulated student failed', ...request.headers, ...request.body };
    response.status(status).set('Retry-After', '1').json(quoted);
  };
  return {
    lmses,
    faults: {
      'LMS answers 500': trapped(refuse(500)),
      'LMS hangs': trapped(() => sleep(LMS_TIMEOUT_MS)),
      'LMS stores a score and drops the reply': trapped((response, store) => store(() => response.destroy())),
      'LMS hangs, then stores the old score': trapped((_response, store) =>
        sleep(3 * LMS_TIMEOUT_MS).then(() => store()),
      ),
      'LMS answers 429': trapped(refuse(429)),
    },
  };
}
