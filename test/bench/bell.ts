// The bell: twelve classes open their links within five seconds, on a server that has only just started.
import { registrationOf } from '../../server/sandbox/lms';
import { createRandom } from '../../shared/random';
import { connectPatiently, onSchedule, p99 } from './load-http';
import { withRig } from './load-rig';
import { launch, visitsOf } from './load-school';

const LAUNCHES_A_SECOND = 60;

/** `then` is what the page does next. */
async function ring(url, lms, count, then = () => {}) {
  const random = createRandom(1);
  async function arrive(visit) {
    const connection = connectPatiently(url);
    await launch(connection, lms, visit)
      .then((headers) => then(connection, headers))
      .finally(connection.close);
  }
  const jobs = visitsOf(count).map((visit) => ({
    dueMs: random.int(0, (1000 * count) / LAUNCHES_A_SECOND),
    job: () => arrive(visit),
  }));
  const done = await onSchedule(jobs);
  const errors = done.filter(({ error }) => error);
  if (errors.length > 0) console.error(errors[0].error);
  return {
    slowMs: p99(done.map(({ ms }) => ms)),
    succeeded: count - errors.length,
  };
}

/** Playproof's time also includes opening the attempt, which deals the tests. The baseline is bare ltijs. */
export function run({ quick }) {
  const count = quick ? 60 : 300;
  return withRig(async ({ tool, lms, baseline }) => {
    const ours = await ring(tool.url, lms, count, ({ send }, headers) =>
      send('POST', '/api/attempts', headers),
    );
    const ltijs = await baseline('bare-ltijs.js', { registration: registrationOf(lms) });
    const bare = await ring(ltijs.url, lms, count);
    return [
      { name: 'the bell: 99th percentile', value: ours.slowMs, baseline: bare.slowMs, unit: 'ms' },
      {
        name: 'the bell: succeeded',
        value: ours.succeeded,
        baseline: bare.succeeded,
        unit: `of ${count}`,
      },
    ];
  });
}
