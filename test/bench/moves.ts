// Moves stored a second, flat out, against a route that only inserts the same batches.
import { games } from '../../shared/games';
import { median } from './load-http';
import { profiled } from './load-profile';
import { withRig } from './load-rig';
import { enrol, inTurn, movesPerSecond, settled } from './load-school';

/** The baseline checks nothing, so it can take the same batches again. */
function* overAndOver(students) {
  for (;;) yield* inTurn(students);
}

/**
 * The server and each baseline take turns. Gives their medians. The server's timed stretch must be as long as its
 * wait to save a summary, so that it includes the saving.
 */
async function race({ tool }, baselines, students, rounds, pace) {
  const ours = movesPerSecond(tool.url, inTurn(students));
  const theirs = baselines.map(({ url }) => movesPerSecond(url, overAndOver(students)));
  const [values, ...others] = [[], ...theirs.map(() => [])];
  for (let round = 0; round < rounds; round++) {
    values.push(await profiled(tool, () => ours(pace)));
    await settled();
    for (const [i, bare] of theirs.entries())
      others[i].push(await bare({ ...pace, timedMs: Math.min(pace.timedMs, 4000) }));
  }
  return [values, ...others].map(median);
}

const row = (name, value, baseline) => ({ name, value, baseline, unit: 'a second' });

export function run({ quick }) {
  return withRig(async (rig) => {
    const bare = await rig.baseline('bare-express.js');
    if (quick) {
      const students = await enrol(rig, 300, { earlier: 0, moves: 300, kinds: 3 });
      return [row('moves', ...(await race(rig, [bare], students, 1, { leadMs: 2000, timedMs: 3000 })))];
    }
    const tuned = await rig.baseline('bare-express.js', { tuned: true });
    const students = await enrol(rig, 2000, { earlier: 100, moves: 400 });
    const [ours, plain, best] = await race(rig, [bare, tuned], students, 3, {
      leadMs: 3000,
      timedMs: 10_000,
    });
    const figures = [
      row('moves', ours, plain),
      row('moves: against Express with the same tuning', ours, best),
    ];
    for (const [i, batchSize] of [1, 50].entries()) {
      const others = await enrol(rig, 400, {
        earlier: 0,
        moves: 1500,
        batchSize,
        kinds: 5,
        from: 2000 + 400 * i,
      });
      const able = others.filter(({ opening }) => batchSize === 1 || !games[opening.settings.game].chance);
      const rates = await race(rig, [bare], able, 1, { leadMs: 3000, timedMs: 4000 });
      figures.push(row(`moves: in batches of ${batchSize}`, ...rates));
    }
    return figures;
  });
}
