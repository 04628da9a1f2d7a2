// A lesson in many classes at once: what every student's page and every teacher's page does, each thing on time.
import { setTimeout as sleep } from 'node:timers/promises';
import { createRandom } from '../../shared/random';
import { followAs, newsChannel } from '../support/news';
import { connect, connectPatiently, onSchedule } from './load-http';
import { CLASS_SIZE, sendInOrder } from './load-school';
import { behindProxy, mainThreadMs } from './load-rig';

/** What a teacher's page asks for by itself, and how often. */
const TEACHER_POLLS_MS = { dashboard: 4000, lesson: 10_000, marking: 30_000 };
const GAME_POLLS_MS = { grandprix: { 'class-races': 3000 }, counters: { leaderboard: 15_000 } };
const PAUSE_EVERY_MS = 2000;
/** News that takes longer counts as having taken this long. */
const NEWS_LIMIT_MS = 30_000;
/** Pages are opened so many at a time. */
const OPENING = 100;

const gameOf = (student) => student.opening.settings.game;

/** A student's page holds its stream with the browser's own code, so it reconnects and backs off as one does. */
function listen(url, student, onTrouble) {
  let [signals, wake] = [null, () => {}];
  const stop = followAs(
    { session: student.headers.authorization.split(' ')[1], toolUrl: url.replace('localhost', '127.0.0.1') },
    newsChannel(student.id, gameOf(student) === 'grandprix'),
    { onNews: (news) => wake((signals = news.signals)), onTrouble },
  );
  async function hears(paused) {
    while (signals?.paused !== paused) await new Promise((resolve) => (wake = resolve));
  }
  return { stop, hears };
}

const allHear = (pages, paused) =>
  Promise.race([
    Promise.all(pages.map((page) => page.hears(paused))),
    sleep(NEWS_LIMIT_MS, null, { ref: false }),
  ]);

/** Gives the time from the teacher's click until the last page has heard. The students play on meanwhile. */
async function pauseClass({ send }, headers, pages) {
  const set = (paused) => send('PUT', '/api/lesson/pause', headers, JSON.stringify({ paused }));
  const startMs = performance.now();
  await Promise.all([set(true), allHear(pages, true)]);
  const tookMs = performance.now() - startMs;
  await Promise.all([set(false), allHear(pages, false)]);
  return tookMs;
}

/**
 * Plays `leadMs + timedMs` of the students' scripts against `server`, from `fromMs` on, so that one lesson can
 * follow another. Each person has a connection for requests and each student a stream, all open already. A batch
 * waits for the one before it and is sent again after a 503, and its time counts both.
 *
 * `pauses` has one teacher after another pause their class. `jobs` are more `{ kind, dueMs, job }` to run.
 * `jobsOf(student, connection, offsetMs)` gives a student's jobs in place of the batches, and handles a 503 itself.
 * It gives each request as `{ kind, dueMs, ms, error, moves }`: `all`, and the `timed` ones after the lead.
 */
export async function playLesson(
  { url: ownUrl, pid },
  { students, teachers },
  { leadMs, timedMs, fromMs = 0, pauses = false, jobs: moreJobs = [], jobsOf },
) {
  const { url, stop: stopProxy } = await behindProxy(ownUrl);
  const [random, jobs, lengthMs] = [createRandom(1), [...moreJobs], leadMs + timedMs];
  const [connections, pages, troubles, pausesMs, threadMs] = [[], [], [], [], []];
  async function open(connectTo) {
    const connection = connectTo(url);
    connections.push(connection);
    await connection.send('GET', '/icon.svg').catch((error) => troubles.push(error));
    return connection;
  }

  async function addStudent(student) {
    const offsetMs = random.int(0, leadMs - 1) - fromMs;
    const page = listen(url, student, (trouble) => troubles.push(trouble));
    pages.push(page);
    // A batch that failed in another lesson does not hold these back.
    student.last = null;
    const [connection] = await Promise.all([
      open(jobsOf ? connect : connectPatiently),
      allHear([page], false),
    ]);
    if (jobsOf) return void jobs.push(...jobsOf(student, connection, offsetMs));
    for (const batch of student.script.batches) {
      const [dueMs, job] = [batch.dueMs + offsetMs, () => sendInOrder(connection, [student, batch])];
      if (dueMs >= 0 && dueMs < lengthMs) jobs.push({ kind: 'batch', moves: batch.moves, dueMs, job });
    }
  }

  async function addTeacher(headers, i) {
    const [{ send }, accepting] = [await open(connect), { ...headers, 'accept-encoding': 'gzip, br' }];
    const polls = { ...TEACHER_POLLS_MS, ...GAME_POLLS_MS[gameOf(students[i * CLASS_SIZE])] };
    for (const [kind, everyMs] of Object.entries(polls))
      for (let dueMs = random.int(0, everyMs); dueMs < lengthMs; dueMs += everyMs)
        jobs.push({ kind, dueMs, job: () => send('GET', `/api/${kind}`, accepting) });

    const dueMs = leadMs + i * PAUSE_EVERY_MS;
    if (!pauses || dueMs >= lengthMs) return;
    const [connection, own] = [await open(connect), pages.slice(i * CLASS_SIZE, (i + 1) * CLASS_SIZE)];
    const job = async () => pausesMs.push(await pauseClass(connection, headers, own));
    jobs.push({ aside: true, dueMs, job });
  }

  try {
    for (let i = 0; i < students.length; i += OPENING)
      await Promise.all(students.slice(i, i + OPENING).map(addStudent));
    for (const [i, headers] of teachers.entries()) await addTeacher(headers, i);
    const noteThread = async () => threadMs.push([mainThreadMs(pid), performance.now()]);
    jobs.push(...[leadMs, lengthMs].map((dueMs) => ({ aside: true, dueMs, job: noteThread })));

    const done = await onSchedule(jobs);
    const all = done.filter(({ aside }) => !aside);
    const [[usedMs, startMs], [laterUsedMs, endMs]] = threadMs;
    return {
      all,
      timed: all.filter(({ dueMs }) => dueMs >= leadMs),
      /** Of requests, and each time that a page found itself cut off from its news. */
      errors: [...done.flatMap(({ error }) => error ?? []), ...troubles],
      pausesMs,
      /** The share of the timed part for which the server's main thread was running. */
      busy: (laterUsedMs - usedMs) / (endMs - startMs),
    };
  } finally {
    for (const page of pages) page.stop();
    await Promise.all(connections.map(({ close }) => close()));
    await stopProxy();
  }
}
