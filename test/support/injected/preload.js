// Loaded into a test's server or command before its own code, with `node --import`. It is not in the package.
import { isMainThread } from 'node:worker_threads';
import { setDateAhead } from './date.js';
import { seededChance } from './seeded-chance.js';

function apply({ seed, ownSeed, aheadMs }) {
  const { secret } = seededChance(ownSeed);
  Object.assign((globalThis.playproofChance ??= {}), seededChance(seed), { secret });
  if (aheadMs > 0) setDateAhead(aheadMs);
}

if (isMainThread) {
  apply(JSON.parse(new URL(import.meta.url).searchParams.get('start')));
  process.on('message', (change) => {
    apply(change);
    process.send('applied');
  });
  // The channel must not keep a server alive that has stopped.
  process.channel?.unref();
}
