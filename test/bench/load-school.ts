// Classes of simulated students, who come in by real launches and play by their scripts.
import { Attempts, Log, PENDING_INDEX } from '../../server/core/attempts/model';
import { launchClaims, loginFields, signClaims } from '../../server/sandbox/messages';
import { SESSION_HEADER } from '../../shared/api';
import { games } from '../../shared/games';
import { simulationOf } from '../../shared/rules';
import { eventually } from '../support/wait';
import { flags } from './command-line';
import { flatOut, headersOf, textOf } from './load-http';
import { MOVE_GAP_MS, scriptOf } from './load-scripts';
import { holdGrades, releaseGrades } from '../../server/core/grades/hold';

export const CLASS_SIZE = 25;
const GAMES = Object.keys(games);
/** With --offered, classes play what set-up offers for a lesson, with the collection on, and not Classic. */
const settingsOf = (game) =>
  flags.offered
    ? { options: game.offered.lesson, collection: true }
    : { options: simulationOf(game).options };
const FORM = { 'content-type': 'application/x-www-form-urlencoded' };

/** A click on a link by each of `count` students, in classes that take the four games in turn. */
export function visitsOf(count, from = 0) {
  return Array.from({ length: count }, (_, i) => {
    const [id, _id] = [from + i, Math.floor((from + i) / CLASS_SIZE)];
    const game = GAMES[_id % GAMES.length];
    const custom = { game, settings: JSON.stringify(settingsOf(games[game])) };
    return {
      course: { _id, title: `Class ${_id}`, history: [] },
      link: { _id, title: games[game].title, maximum: 100, custom },
      user: { id, name: `Simulated student ${id}`, role: 'student' },
    };
  });
}

const cookiesOf = (reply) => headersOf(reply, 'set-cookie').map((cookie) => cookie.split(';')[0]);

/** The three parts of a launch: the tool's login, the LMS's signing, and the launch up to the app's page. */
export async function logIn({ send }, lms, visit) {
  const fields = loginFields(lms, visit);
  lms.visits.clear();
  const reply = await send('POST', '/lti/login', FORM, String(new URLSearchParams(fields)));
  const { searchParams } = new URL(headersOf(reply, 'location')[0]);
  return {
    visit,
    state: searchParams.get('state'),
    nonce: searchParams.get('nonce'),
    cookies: cookiesOf(reply),
  };
}

export async function sign(lms, { visit, state, nonce, cookies }) {
  const id_token = await signClaims(lms, launchClaims(lms, visit, nonce));
  return { cookie: cookies.join('; '), form: String(new URLSearchParams({ state, id_token })) };
}

export async function finishLaunch({ send }, { cookie, form }) {
  let reply = await send('POST', '/lti/launch', { ...FORM, cookie }, form);
  // ltijs redirects to its page.
  if (reply.status === 302)
    reply = await send('GET', headersOf(reply, 'location')[0], { cookie: cookiesOf(reply).join('; ') });
  return JSON.parse(/id="boot">(.*?)<\/script>/.exec(textOf(reply))[1]).session;
}

/** A whole launch. Gives the headers of a request to the API. */
export async function launch(connection, lms, visit) {
  const session = await finishLaunch(connection, await sign(lms, await logIn(connection, lms, visit)));
  return { authorization: `Bearer ${session}`, 'content-type': 'application/json' };
}

export async function launchTeachers({ tool, lms }, students) {
  const teachers = [];
  const visits = visitsOf(students).filter((_, i) => i % CLASS_SIZE === 0);
  await flatOut(tool.url, visits, async (connection, visit) => {
    const user = { id: -1 - visit.course._id, name: 'Teacher', role: 'teacher' };
    teachers[visit.course._id] = await launch(connection, lms, { ...visit, user });
  });
  return teachers;
}

/** Like a page, it takes up a renewed session. */
export async function sendBatch({ send }, { path, headers }, { body }) {
  const reply = await send('POST', `${path}/batches`, headers, body);
  const [renewed] = headersOf(reply, SESSION_HEADER.toLowerCase());
  if (renewed) headers.authorization = `Bearer ${renewed}`;
  return reply;
}

/** Waits until every summary and grade in the outbox is level with the log. */
export function settled(log = Log.collection) {
  return eventually(async () => {
    if (await log.findOne({ pending: { $exists: true } }, { hint: PENDING_INDEX }))
      throw new Error('The server is still behind its log.');
  }, 120_000);
}

/** For a baseline's turn. The server shares its cores, and must not be sending the grades that are left. */
export async function whileGradesAreHeld(job) {
  await holdGrades(new Date());
  return job().finally(releaseGrades);
}

/**
 * Launches `count` students and brings each to a point in the lesson: past the pre-test, and up to `earlier`
 * moves in. `moves` more are ready to send. Students share `kinds` scripts in each game.
 */
export async function enrol(
  { tool, lms },
  count,
  { earlier, moves, batchSize, kinds = CLASS_SIZE, from = 0 },
) {
  const [students, scripts] = [[], new Map()];
  await flatOut(tool.url, visitsOf(count, from).entries(), async (connection, [i, visit]) => {
    const headers = await launch(connection, lms, visit);
    const { id, progress } = JSON.parse(textOf(await connection.send('POST', '/api/attempts', headers)));
    students[i] = { id, headers, path: `/api/attempts/${id}`, opening: progress };
  });
  for (const [i, student] of students.entries()) {
    const key = `${student.opening.settings.game} ${i % kinds}`;
    const length = { earlier: Math.round((earlier * (i % kinds)) / (kinds - 1)), moves, batchSize };
    if (!scripts.has(key)) scripts.set(key, scriptOf(student.opening, scripts.size + 1, length));
    student.script = scripts.get(key);
  }
  // The server picks each attempt's seeds. A script needs its own, so they are put in before the first batch.
  await Attempts.collection.bulkWrite(
    students.map(({ id: _id, script: { secret, playSeed } }) => {
      const $set = { secret, 'opening.playSeed': playSeed, 'progress.playSeed': playSeed };
      return { updateOne: { filter: { _id }, update: { $set } } };
    }),
  );
  await flatOut(tool.url, students, async (connection, student) => {
    for (const batch of student.script.earlier) await sendBatch(connection, student, batch);
  });
  await settled();
  return students;
}

/** The students' batches in the order in which they are due, so that every game has its share of the moves. */
export function* inTurn(students) {
  const next = students.map(() => 0);
  for (let untilMs = 0; students.some(({ script }, i) => script.batches[next[i]]); untilMs += MOVE_GAP_MS) {
    for (const [i, student] of students.entries()) {
      const batch = student.script.batches[next[i]];
      if (batch?.dueMs <= untilMs && ++next[i]) yield [student, batch];
    }
  }
}

/** Like the browser's outbox, it sends a student's batch only once the one before has been answered. */
export function sendInOrder(connection, [student, batch]) {
  const send = () => sendBatch(connection, student, batch);
  return (student.last = student.last?.then(send) ?? send());
}
