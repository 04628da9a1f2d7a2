import mongoose from 'mongoose';
import { beginLaunch } from '../support/launch';
import { addActivity, startLms, stopEveryLms } from '../support/lms';
import { badLogLines, logEntries } from '../support/logs';
import { metricsOf } from '../support/metrics';
import { launchPlayer } from '../support/player';
import { startToolBehindRelay } from '../support/relay';
import { testPort } from '../support/tool';
import { eventually } from '../support/wait';

let tool, outage, lms;
beforeAll(async () => {
  ({ tool, outage } = await startToolBehindRelay({ PLAYPROOF_METRICS_PORT: String(await testPort()) }));
  lms = await startLms(tool);
});
afterAll(async () => {
  await Promise.all([tool.stop(), stopEveryLms()]);
  outage.cut();
  await mongoose.connection.dropDatabase();
  await mongoose.disconnect();
});

const health = async () => (await fetch(`${tool.url}/healthz`)).status;
const refusal = ({ status, headers, body, code }) => [status, headers.get('retry-after'), body?.code ?? code];
const AWAY = [503, '2', 'DATABASE_AWAY'];

test.each([
  ['refuses connections', 'cut'],
  ['goes silent', 'silence'],
])(
  'while the database %s the server answers 503, and afterwards takes the same batch',
  async (_name, begin) => {
    const activity = await addActivity(lms, { options: { levels: [1], minTarget: 40 } });
    const player = await launchPlayer(activity);
    const batch = player.start('1').move('big').seal();
    const send = () => player.client.call('POST', `${player.path}/batches`, batch);
    tool.log = '';

    outage[begin]();
    expect(refusal(await send())).toEqual(AWAY);
    await eventually(async () => expect((await metricsOf(tool)).playproof_database_up).toBe(0));
    // Only a refusal that comes before any other work can be a 503 for a request with no session.
    await eventually(async () => expect((await fetch(`${tool.url}/api/activity`)).status).toBe(503));
    for (const reply of await Promise.all(Array.from({ length: 20 }, send)))
      expect(refusal(reply)).toEqual(AWAY);
    expect(refusal((await beginLaunch(activity)).refused)).toEqual(AWAY);
    expect(await health()).toBe(503);
    const metrics = await metricsOf(tool);
    expect(metrics.playproof_open_requests).toBe(0);
    expect(Object.keys(metrics).filter((name) => name.includes('undelivered'))).toEqual([]);

    await outage.end();
    await eventually(async () => expect(await health()).toBe(200));
    expect((await send()).status).toBe(200);
    expect((await player.view()).progress.run.state.route).toEqual([1, 5]);
    const messages = logEntries(tool.log).map(({ msg }) => msg);
    expect(messages.filter((msg) => msg.startsWith('the database'))).toEqual([
      'the database is away',
      'the database is back',
    ]);
    expect(messages.length).toBeLessThan(10);
    expect(badLogLines(tool.log, [player.client.session])).toEqual([]);
  },
);
