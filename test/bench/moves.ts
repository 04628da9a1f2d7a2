// Moves stored a second, flat out, against a route that only inserts the same batches.
import { median } from './load-http';
import { profiled } from './load-profile';
import { withRig } from './load-rig';
import { enrol, movesPerSecond, settled } from './load-school';

export function run({ quick }) {
  const [count, earlier, rounds, pace] = quick
    ? [500, 20, 1, { leadMs: 1500, timedMs: 4000 }]
    : [2000, 100, 3, { leadMs: 5000, timedMs: 10_000 }];
  return withRig(async (rig) => {
    const students = await enrol(rig, count, { earlier, moves: 500 });
    const bare = await rig.baseline('bare-express.js');
    const [ours, theirs] = [rig.tool, bare].map(({ url }) => movesPerSecond(url, students));
    const [values, baselines] = [[], []];
    for (let round = 0; round < rounds; round++) {
      values.push(await profiled(rig.tool, () => ours(pace)));
      await settled();
      baselines.push(await theirs(pace));
    }
    return [{ name: 'moves', value: median(values), baseline: median(baselines), unit: 'a second' }];
  });
}
