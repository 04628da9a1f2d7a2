// Whole LTI launches a second, from the login to the app's page, against ltijs's own Provider.
import { registrationOf } from '../../server/sandbox/lms';
import { flatOut, median, timeMs } from './load-http';
import { profiled } from './load-profile';
import { withRig } from './load-rig';
import { finishLaunch, logIn, sign, visitsOf } from './load-school';

/** Signing is the LMS's work, so it is done between the two timed halves. */
async function launchesPerSecond(url, lms, visits) {
  const logins = [];
  const loginMs = await timeMs(() =>
    flatOut(url, visits, async (connection, visit) => logins.push(await logIn(connection, lms, visit))),
  );
  const signed = await Promise.all(logins.map((login) => sign(lms, login)));
  const launchMs = await timeMs(() => flatOut(url, signed, finishLaunch));
  return (1000 * visits.length) / (loginMs + launchMs);
}

export function run({ quick }) {
  const [size, warmUps, rounds] = quick ? [150, 1, 1] : [1000, 2, 3];
  return withRig(async ({ tool, lms, baseline }) => {
    const ltijs = await baseline('bare-ltijs.js', { registration: registrationOf(lms) });
    const [ours, theirs] = [[], []];
    for (let round = 0; round < warmUps + rounds; round++) {
      // Every launch is a student's first, and one in 25 is its class's first.
      const visits = visitsOf(size, round * size);
      ours.push(await profiled(tool, () => launchesPerSecond(tool.url, lms, visits)));
      theirs.push(await launchesPerSecond(ltijs.url, lms, visits));
    }
    const [value, bare] = [ours, theirs].map((rates) => median(rates.slice(warmUps)));
    return [{ name: 'launches', value, baseline: bare, unit: 'a second' }];
  });
}
