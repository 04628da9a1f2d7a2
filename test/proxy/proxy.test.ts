import { randomBytes } from 'node:crypto';
import path from 'node:path';
import { unzipSync } from 'fflate';
import mongoose from 'mongoose';
import { LIMITS } from '../../shared/questions';
import { passTutorial, winTarget } from '../browser/bublz-steps';
import { addRaceActivity, launchClass, openRoom } from '../server/races-steps';
import { closeEveryBrowser, openActivity, openBrowser } from '../support/browser';
import { expectGrade } from '../support/grades';
import { gameZip } from '../support/games';
import { launch, postForm } from '../support/launch';
import { USER, addActivity, startLms, stopEveryLms } from '../support/lms';
import { addResearcher } from '../support/researcher';
import { addStudy, addStudyActivity, enrol } from '../support/study';
import { startTool, testPort } from '../support/tool';
import { startProxy } from './proxies';

describe.each(['nginx', 'caddy'])('behind %s', (name) => {
  let tool, url, lms, stopProxy;
  beforeAll(async () => {
    const port = await testPort();
    url = `https://localhost:${port}`;
    tool = await startTool({ PLAYPROOF_URL: url });
    await tool.connect();
    stopProxy = await startProxy(name, port, tool.env.PORT, path.dirname(process.env.NODE_EXTRA_CA_CERTS));
    lms = await startLms({ url }, 'canvas');
  });
  afterAll(async () => {
    await Promise.all([closeEveryBrowser(), stopEveryLms(), tool.stop(), stopProxy?.()]);
    await mongoose.disconnect();
  });

  const open = ({ session }, path, init) =>
    fetch(`${url}/api${path}`, { ...init, headers: { authorization: `Bearer ${session}` } });

  test('Chromium launches and plays at the public address alone, and the grade arrives', async () => {
    const activity = await addActivity(lms);
    const { context, page, errors } = await openBrowser({
      isolated: true,
      ignoreHTTPSErrors: true,
      reducedMotion: 'reduce',
    });
    const origins = new Set();
    context.on('request', (request) => origins.add(new URL(request.url()).origin));
    const frame = await openActivity(page, activity, USER.student);
    await passTutorial(frame);
    await winTarget(frame);
    const { submissionUrl } = await expectGrade(activity, 33.33);
    expect(new URL(submissionUrl).origin).toBe(url);
    expect([origins, errors]).toEqual([new Set([lms.base, url]), []]);
  });

  test('doctor finds nothing wrong', async () => {
    expect(await tool.cli('doctor')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`${url} answers`),
    });
  });

  test("a race's events arrive one by one, while the stream stays open", async () => {
    const [host, guest] = await launchClass(await addRaceActivity(lms, 2));
    const room = await openRoom([host]);
    const events = (await open(host.client, `${room.path}/events`)).body
      .pipeThrough(new TextDecoderStream())
      .getReader();
    async function shipsInNextEvent() {
      const data = /^data: (.*)/m.exec((await events.read()).value);
      return data ? JSON.parse(data[1]).names.length : shipsInNextEvent();
    }
    expect(await shipsInNextEvent()).toBe(1);
    await guest.client.ok('POST', '/races/join', { code: room.code });
    expect(await shipsInNextEvent()).toBe(2);
    await events.cancel();
  });

  test('an export begins to arrive while it is still being made, and arrives whole', async () => {
    const researcher = await addResearcher({ url });
    const study = await addStudy({}, researcher.id);
    await (await enrol(await addStudyActivity(lms, study), USER.student)).takeTest('pre');
    const slowLog = {
      failCommands: ['find'],
      namespace: `${tool.database}.log`,
      blockConnection: true,
      blockTimeMS: 3000,
    };
    const failPoint = (mode) =>
      mongoose.connection.db.admin().command({ configureFailPoint: 'failCommand', mode, data: slowLog });
    await failPoint('alwaysOn');
    const path = `/research/studies/${study._id}/export`;
    const [start, whole] = (await open(researcher, path)).body.tee();
    await start.getReader().read();
    expect((await researcher.ok('GET', `${path}s`)).exports).toMatchObject([{ status: 'running' }]);
    await failPoint('off');
    expect(Object.keys(unzipSync(new Uint8Array(await new Response(whole).arrayBuffer())))).toContain(
      'datapackage.json',
    );
  });

  test('the largest file of questions, a larger game, and a login with long hints, get through', async () => {
    const teacher = await launch(await addActivity(lms), USER.teacher);
    const upload = await open(teacher, '/questions/import', {
      method: 'POST',
      body: ' '.repeat(LIMITS.fileBytes),
    });
    // The importer's own refusal of so much text shows that the file reached it.
    expect(await upload.json()).toMatchObject({ message: expect.stringContaining('characters') });
    const body = gameZip({ 'song.mp3': randomBytes(1.2 * LIMITS.fileBytes) });
    const game = await open(await addResearcher({ url }), '/research/games', { method: 'POST', body });
    expect(await game.json()).toMatchObject({ approved: false });
    const login = {
      iss: lms.issuer,
      client_id: lms.clientId,
      login_hint: '1',
      lti_message_hint: 'x'.repeat(4000),
    };
    expect((await postForm(lms.tool.login, login)).status).toBe(302);
  });
});
