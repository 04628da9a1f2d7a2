// A district's lesson while a teacher imports, replays and exports. The baseline is the same district without.
import { startLms, stopEveryLms } from '../support/lms';
import { connectPatiently, median, p99, timeMs } from './load-http';
import { playLesson } from './load-lesson';
import { residentMb, withRig } from './load-rig';
import { enrol, launchTeachers, settled } from './load-school';
import { MOVE_GAP_MS } from './load-scripts';
import { FILES, RUNS, addBotStudy, addKeenLearner } from './load-teacher';

const LEAD_MS = 6000;

/** Each heavy thing, as `[how often in ms, what to do]`. With null it begins again as soon as it has ended. */
function choresOf(url, { teacher, attempt, learner }, { researcher, study }) {
  async function ask({ session }, path, body) {
    const { send, close } = connectPatiently(url);
    const headers = { authorization: `Bearer ${session}`, 'accept-encoding': 'gzip, br' };
    await send(body ? 'POST' : 'GET', `/api${path}`, headers, body).finally(close);
  }
  const importFile = ([file, status]) =>
    ask(teacher, '/questions/import', file).catch((error) => {
      if (error.status !== status) throw error;
    });
  const files = Object.values(FILES);
  const importTen = () =>
    Promise.all(Array.from({ length: 10 }, (_, i) => importFile(files[i % files.length])));
  return {
    'imports of the longest Canvas quiz': [3000, () => importFile(FILES.longestQuiz)],
    'imports of the longest Moodle bank': [3000, () => importFile(FILES.longestBank)],
    'imports of a zip of tiny elements': [3000, () => importFile(FILES.tinyElements)],
    'ten imports at once': [15_000, importTen],
    [`openings of a learner with ${RUNS} runs`]: [3000, () => ask(teacher, `/dashboard/attempts/${attempt}`)],
    'replays of their last run': [
      3000,
      () => ask(teacher, `/dashboard/attempts/${attempt}/replay?run=${RUNS - 1}`),
    ],
    'exports of their data': [5000, () => ask(teacher, `/privacy/learners/${learner}/export`)],
    'exports of the class’s CSV': [5000, () => ask(teacher, '/dashboard/csv')],
    'exports of a study': [null, () => ask(researcher, `/research/studies/${study._id}/export`)],
  };
}

/** The chores as jobs for a lesson. `timesMs` gets how long each took, under its name. */
function jobsOf(chores, lengthMs, timesMs) {
  return Object.entries(chores).flatMap(([name, [everyMs, chore]], i) => {
    timesMs[name] = [];
    const job = async () => timesMs[name].push(await timeMs(chore));
    async function allLesson() {
      for (const endMs = performance.now() + lengthMs; performance.now() < endMs;) await job();
    }
    if (everyMs === null) return { aside: true, dueMs: 0, job: allLesson };
    // Each kind has its own moment, and comes at least once while the students are timed.
    const jobs = [];
    for (let dueMs = (LEAD_MS + 350 * i) % everyMs; dueMs < lengthMs; dueMs += everyMs)
      jobs.push({ aside: true, dueMs, job });
    return jobs;
  });
}

export function run({ quick, students: count = quick ? 200 : 2000 }) {
  const [earlier, timedMs, studyClasses] = quick ? [0, 6000, 2] : [200, 45_000, 10];
  const lengthMs = LEAD_MS + timedMs;
  return withRig(async (rig) => {
    const { tool } = rig;
    rig.stops.push(stopEveryLms);
    const lms = await startLms(tool);
    const study = await addBotStudy(tool, lms);
    await study.growTo(studyClasses);
    const chores = choresOf(tool.url, await addKeenLearner(lms), study);
    const students = await enrol(rig, count, { earlier, moves: (2 * lengthMs) / MOVE_GAP_MS });
    const school = { students, teachers: await launchTeachers(rig, count) };
    async function measure(fromMs, jobs) {
      const lesson = await playLesson(tool, school, { leadMs: LEAD_MS, timedMs, fromMs, jobs });
      if (lesson.errors.length > 0) console.error(lesson.errors[0]);
      await settled().catch((error) => console.error(error.message));
      return { ...lesson, times: lesson.timed.map(({ ms }) => ms), mb: residentMb(tool.pid) };
    }
    const timesMs = {};
    const without = await measure(0, []);
    const during = await measure(lengthMs, jobsOf(chores, lengthMs, timesMs));

    const row = (name, figure, unit) => ({
      name: `${count} simulated students and a busy teacher: ${name}`,
      value: figure(during),
      baseline: figure(without),
      unit,
    });
    return [
      row('99th percentile', ({ times }) => p99(times), 'ms'),
      row('median', ({ times }) => median(times), 'ms'),
      row('main thread busy', ({ busy }) => 100 * busy, '%'),
      row('errors', ({ errors }) => errors.length, 'count'),
      row('peak memory', ({ mb }) => mb, 'MB'),
      ...Object.entries(timesMs).map(([name, times]) => ({
        name: `${name}: slowest of ${times.length}`,
        value: Math.max(...times),
        baseline: null,
        unit: 'ms',
      })),
    ];
  });
}
