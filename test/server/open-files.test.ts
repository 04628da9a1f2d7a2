import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { routes } from '../../shared/api';
import { expectGrade } from '../support/grades';
import { launch } from '../support/launch';
import { USER, addActivity, startLms, stopEveryLms } from '../support/lms';
import { logEntries } from '../support/logs';
import { launchPlayer } from '../support/player';
import { useTool } from '../support/tool';
import { eventually } from '../support/wait';

const OPEN_FILES = 256;

const tool = useTool();
let lms, agent;
beforeAll(async () => {
  await tool.stop();
  await tool.start({ openFiles: OPEN_FILES });
  lms = await startLms(tool);
});
beforeEach(() => void (agent = new http.Agent({ keepAlive: true })));
afterEach(() => agent.destroy());
afterAll(stopEveryLms);

/** A reply that is left unread keeps its connection, so each request makes a new one. */
async function get(path, { session } = {}) {
  const headers = session && { authorization: `Bearer ${session}` };
  return (await once(http.get(tool.url + path, { agent, headers }), 'response'))[0];
}

/** Makes as many requests as the server may have open files. */
async function fill(request) {
  const replies = [];
  for (let i = 0; i < OPEN_FILES; i++) replies.push(await request(i));
  return replies;
}

async function expectALessonToBeGraded() {
  const activity = await addActivity(lms);
  await (await launchPlayer(activity)).win('1');
  await expectGrade(activity, 33.33);
  await (await launch(activity, USER.teacher)).ok('GET', '/dashboard');
}

test('idle connections are closed before they take the last open files, and the log says so once', async () => {
  const replies = await fill(() => get('/icon.svg'));
  expect(replies.filter(({ statusCode }) => statusCode !== 200)).toEqual([]);
  expect([replies[0], replies.at(-1)].map(({ headers }) => headers.connection)).toEqual([
    'keep-alive',
    'close',
  ]);
  await expectALessonToBeGraded();
  expect(logEntries(tool.log).filter(({ msg }) => msg.includes('open files'))).toMatchObject([
    { level: 40, msg: 'the server is near its limit of open files', openFiles: OPEN_FILES },
  ]);
});

test('streams and long polls are put off, while launches, moves, grades and dashboards get through', async () => {
  // So many sessions that none is past its rate.
  const players = await Promise.all(
    Array.from({ length: 4 }, async () => launchPlayer(await addActivity(lms))),
  );
  const news = (ending, { path, client } = players[0]) => get(`/api${path}/news${ending}`, client);
  const replies = await fill((i) => news('/events', players[i % players.length]));
  const outcomes = [replies[0], replies.at(-1), await news('')].map(({ statusCode, headers }) => [
    statusCode,
    headers['retry-after'],
  ]);
  expect(outcomes).toEqual([
    [200, undefined],
    [503, '5'],
    [503, '5'],
  ]);
  await expectALessonToBeGraded();
  await eventually(() => expect(tool.log).toContain('the server is overloaded'));

  agent.destroy();
  await eventually(async () => expect((await news('')).statusCode).toBe(200));
});

test('connections that send nothing are dropped while files are left for the database', async () => {
  const sockets = await fill(() => net.connect(Number(tool.env.PORT), '127.0.0.1').on('error', () => {}));
  await eventually(() =>
    expect(sockets.filter(({ closed }) => closed).length).toBeGreaterThanOrEqual(OPEN_FILES / 2),
  ).finally(() => sockets.forEach((socket) => socket.destroy()));
});

test('every stream, and the long poll that stands in for it, may be put off, and no other route', () => {
  const streams = routes.filter(({ media }) => media?.includes('text/event-stream')).map(({ key }) => key);
  const polls = streams.map((key) => key.replace(/\/events$/, ''));
  const heldOpen = routes.filter((route) => route.heldOpen).map(({ key }) => key);
  expect(heldOpen.sort()).toEqual([...streams, ...polls].sort());
});
