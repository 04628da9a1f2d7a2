import { DESIGNED_LEVELS, boolean, twistWords } from '../../shared/games/boolean';
import { WEEK, dailyWinShare, dealt, mistakesFound, playOut, seedsTo, winShare } from './boolean-players';
import { p99 } from './load-http';

const LARGE_LEVELS = [16, 17, 18];
const BUDGET_MS = 50;

const percent = (share) => Math.round(1000 * share) / 10;

function timed(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** Run first, so that the times include building the tables that later deals reuse. */
function speed(seeds) {
  const times = { deal: [], refill: [], miss: [] };
  let largest = 0;
  const watch = (before, after) => {
    largest = Math.max(largest, JSON.stringify(after).length);
    if (!after.last.ending) return;
    const kind = after.last.ending.waves.length > 0 ? 'refill' : 'miss';
    times[kind].push(timed(() => boolean.rules.play(before, { type: 'confirm' })));
  };
  for (const level of LARGE_LEVELS) {
    for (const seed of seedsTo(seeds)) {
      times.deal.push(timed(() => dealt(level, seed)));
      playOut('solver', level, seed, { watch });
      playOut('keys', level, seed, { watch });
    }
  }
  const dealtBytes = JSON.stringify(dealt(18, 1)).length;
  return [
    ...Object.entries(times).map(([kind, all]) => ({
      name: `9×9 ${kind}, 99th percentile (baseline: the budget)`,
      value: p99(all),
      baseline: BUDGET_MS,
      unit: 'ms',
    })),
    {
      name: '9×9 slowest deal, with table building (baseline: the budget)',
      value: Math.round(Math.max(...times.deal)),
      baseline: BUDGET_MS,
      unit: 'ms',
    },
    { name: '9×9 largest state (baseline: a new deal)', value: largest, baseline: dealtBytes, unit: 'bytes' },
  ];
}

function wins(level, seeds) {
  const share = (name, instant = false) => percent(winShare(name, level, seeds, { instant }));
  return [
    {
      name: `level ${level}: solver wins (baseline: any expression)`,
      value: share('solver'),
      baseline: share('grammar'),
      unit: '%',
    },
    {
      name: `level ${level}: random keys win (baseline: instant clearing)`,
      value: share('keys'),
      baseline: share('keys', true),
      unit: '%',
    },
    {
      name: `level ${level}: random arrows win (baseline: instant clearing)`,
      value: share('arrows'),
      baseline: share('arrows', true),
      unit: '%',
    },
  ];
}

const ASSIGNED = {
  '1': [1],
  '1 to 6': seedsTo(6),
  '1 to 18': seedsTo(18),
  '12 to 18': seedsTo(18).slice(11),
};

const dailyWins = (seeds) =>
  Object.entries(ASSIGNED).flatMap(([assigned, levels]) =>
    WEEK.map((day) => {
      const share = (name) => percent(dailyWinShare(name, levels, day, seeds));
      return {
        name: `daily ${twistWords(day).name}, levels ${assigned}: solver wins (baseline: the better of random keys and arrows)`,
        value: share('solver'),
        baseline: Math.max(share('keys'), share('arrows')),
        unit: '%',
      };
    }),
  );

function detection(learners) {
  const found = (mistake) => seedsTo(learners).map((seed) => mistakesFound(mistake, seed));
  const share = (lists, mistake) => percent(lists.filter((list) => list.includes(mistake)).length / learners);
  const slipsOnly = found(null);
  return Object.keys(boolean.mistakes).flatMap((mistake) => {
    const planted = found(mistake);
    const anyOther = (lists) =>
      percent(lists.filter((list) => list.some((name) => name !== mistake)).length / learners);
    return [
      {
        name: `${mistake}: found when planted (baseline: slips only)`,
        value: share(planted, mistake),
        baseline: share(slipsOnly, mistake),
        unit: '%',
      },
      {
        name: `${mistake}: another mistake named (baseline: slips only)`,
        value: anyOther(planted),
        baseline: anyOther(slipsOnly),
        unit: '%',
      },
    ];
  });
}

export async function run({ quick }) {
  const seeds = quick ? 10 : 200;
  return [
    ...speed(quick ? 100 : 200),
    ...seedsTo(DESIGNED_LEVELS).flatMap((level) => wins(level, seeds)),
    ...dailyWins(seeds),
    ...detection(quick ? 10 : 100),
  ];
}
