// A district's lesson, joined for a while by twice as many students again. The baseline is the bare Express app.
import { Log } from '../../server/core/attempts/model';
import { p99 } from './load-http';
import { playLesson } from './load-lesson';
import { playThroughOutbox } from './load-outbox';
import { profiled } from './load-profile';
import { residentMb, withRig } from './load-rig';
import { enrol, launchTeachers } from './load-school';
import { MOVE_GAP_MS } from './load-scripts';

const TIMES = 3;
const LEAD_MS = 6000;
/** Normal is a stretch of this length in which nothing is refused or left unsaved, with `district`'s 99th percentile. */
const NORMAL = { forMs: 5000, slowMs: 200 };

const slowMs = (timed) => p99(timed.map(({ ms }) => ms));
const isRefused = ({ error }) => error?.status === 503;

/** The first `held` students play throughout, and the others only in the surge. Their pages stay open after it. */
async function playSurge(server, school, held, { surgeFromMs, surgeUntilMs, lengthMs }) {
  const plays = new Map();
  function jobsOf(student, connection, offsetMs) {
    const [fromMs, untilMs] = held.has(student) ? [0, lengthMs] : [surgeFromMs, surgeUntilMs];
    async function job(startMs) {
      const times = { startMs, fromMs: fromMs + offsetMs, untilMs };
      plays.set(student, await playThroughOutbox(connection, student, times));
    }
    return [{ aside: true, dueMs: fromMs + offsetMs, job }];
  }
  const { all } = await playLesson(server, school, { leadMs: LEAD_MS, timedMs: lengthMs - LEAD_MS, jobsOf });
  const [tries, saves] = ['tries', 'saves'].map((list) => [...plays.values()].flatMap((play) => play[list]));
  const requests = [...all, ...tries].filter(({ dueMs }) => dueMs >= surgeFromMs);
  const errors = requests.filter((one) => one.error && !isRefused(one));
  if (errors.length > 0) console.error(errors[0].error);
  return { plays, requests, errors, saves, mb: residentMb(server.pid) };
}

/** How many seconds after the surge a normal stretch began. Infinity if none did before the lesson's end. */
function recoveryS({ requests, saves }, { surgeUntilMs, lengthMs }) {
  for (let fromMs = surgeUntilMs; fromMs + NORMAL.forMs <= lengthMs; fromMs += 1000) {
    const stretch = requests.filter(({ dueMs }) => dueMs >= fromMs && dueMs < fromMs + NORMAL.forMs);
    const unsaved = saves.some(({ dueMs, ms }) => dueMs < fromMs - 1000 && dueMs + ms > fromMs);
    if (!unsaved && !stretch.some(({ error }) => error) && slowMs(stretch) < NORMAL.slowMs)
      return (fromMs - surgeUntilMs) / 1000;
  }
  return Infinity;
}

/** Moves that a student made and the log does not hold, or that it holds twice. */
async function movesAmiss({ plays }) {
  const counts = await Log.aggregate([
    { $unwind: '$events' },
    { $match: { 'events.type': 'move' } },
    { $group: { _id: '$attempt', moves: { $sum: 1 } } },
  ]);
  const stored = new Map(counts.map(({ _id, moves }) => [_id, moves]));
  return [...plays].reduce((sum, [{ id }, { made }]) => sum + Math.abs(made - (stored.get(id) ?? 0)), 0);
}

/** `students` is how many the server holds: the most for which `district` meets its target on this machine. */
export function run({ quick, students: held = quick ? 100 : 2000 }) {
  const [surgeFromMs, surgeUntilMs, lengthMs] = quick ? [6000, 14_000, 22_000] : [10_000, 40_000, 62_000];
  const times = { surgeFromMs, surgeUntilMs, lengthMs };
  return withRig(async (rig) => {
    const students = await enrol(rig, TIMES * held, { earlier: 0, moves: lengthMs / MOVE_GAP_MS });
    const school = { students, teachers: await launchTeachers(rig, students.length) };
    const measure = (server) => playSurge(server, school, new Set(students.slice(0, held)), times);
    const ours = await profiled(rig.tool, () => measure(rig.tool));
    const amiss = await movesAmiss(ours);
    // The baseline shares the cores, so the server must not be at work on what is left.
    await rig.tool.stop();
    const bare = await measure(await rig.baseline('bare-express.js'));

    const name = (figure) => `${TIMES} × ${held} simulated students: ${figure}`;
    const row = (figure, read, unit) => ({
      name: name(figure),
      value: read(ours),
      baseline: read(bare),
      unit,
    });
    const refusedShare =
      (wanted) =>
      ({ requests }) => {
        const some = inSurge(requests).filter(({ kind }) => wanted(kind));
        return (100 * some.filter(isRefused).length) / some.length;
      };
    const inSurge = (timed) => timed.filter(({ dueMs }) => dueMs >= surgeFromMs && dueMs < surgeUntilMs);
    return [
      row(
        '99th percentile of accepted requests',
        ({ requests }) => slowMs(inSurge(requests).filter(({ error }) => !error)),
        'ms',
      ),
      row('99th percentile of the wait to save', ({ saves }) => slowMs(inSurge(saves)), 'ms'),
      row(
        'batches refused',
        refusedShare((kind) => kind === 'batch'),
        '%',
      ),
      row(
        'teachers’ polls refused',
        refusedShare((kind) => kind !== 'batch'),
        '%',
      ),
      row('other errors', ({ errors }) => errors.length, 'count'),
      row('peak memory', ({ mb }) => mb, 'MB'),
      // The baseline keeps no log to count.
      { name: name('moves lost or doubled'), value: amiss, baseline: null, unit: 'count' },
      row('normal again after', (lesson) => recoveryS(lesson, times), 's'),
    ];
  });
}
