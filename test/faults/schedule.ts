import { setTimeout as sleep } from 'node:timers/promises';
import { PATIENCE_MS } from './mongo-process';

const SPREAD_MS = 2500;
const FAULT_LIMIT_MS = 2 * PATIENCE_MS;

/** A fault that waits for a request would wait for ever if every student were stuck. */
async function giveUp(kind) {
  await sleep(FAULT_LIMIT_MS, null, { ref: false });
  throw new Error(`The fault "${kind}" met no request, or did not end.`);
}

/** Deals the kinds in a shuffled order, again and again, so that even a short run meets most of them. */
function* dealer(kinds, random) {
  for (;;) yield* random.shuffle(kinds);
}

/**
 * Rounds of faults that overlap, until there are `count`. Each lane is a list of kinds, and gives a round one
 * fault. The seed decides the kinds and their delays, though not which request each of them meets.
 */
export function planRounds(lanes, count, random) {
  const dealers = lanes.map((kinds) => dealer(kinds, random));
  return Array.from({ length: Math.ceil(count / lanes.length) }, () =>
    dealers.map((kinds) => ({ kind: kinds.next().value, afterMs: random.int(0, SPREAD_MS) })),
  );
}

/** Gives how often each kind happened. */
export async function runRounds(rounds, enough, faults, onRound) {
  const counts = Object.fromEntries(Object.keys(faults).map((kind) => [kind, 0]));
  for (const [i, round] of rounds.entries()) {
    if (enough.aborted) break;
    await Promise.all(
      round.map(async ({ kind, afterMs }) => {
        await sleep(afterMs);
        await Promise.race([faults[kind](), giveUp(kind)]);
        counts[kind]++;
      }),
    );
    onRound(i + 1, round);
  }
  return counts;
}
