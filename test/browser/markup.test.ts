import { button, closeEveryBrowser, openActivity, openBrowser } from '../support/browser';
import { launch } from '../support/launch';
import { USER, addActivity, startLms, stopEveryLms } from '../support/lms';
import { itemsOf, launchPlayer } from '../support/player';
import { addResearcher, inviteLink } from '../support/researcher';
import { addStudy, addStudyActivity, openPlaytest } from '../support/study';
import { useTool } from '../support/tool';
import { openTab } from './dashboard-steps';

const tool = useTool();
let lms;
beforeAll(async () => (lms = await startLms(tool)));
afterEach(closeEveryBrowser);
afterAll(stopEveryLms);

/** It would close an attribute, a script or a title, and then make an element. */
const markup = (what) => `"></script></title><img id=x>${what}`;

/** Each of `whats` is on the screen letter for letter, and none became an element. */
async function expectAsText(frame, ...whats) {
  for (const what of whats) await frame.getByText(markup(what)).locator('visible=true').first().waitFor();
  expect(await frame.locator('#x').count()).toBe(0);
}

test('markup in names, titles, questions and answers is text to a teacher and to a learner', async () => {
  const users = [
    { id: USER.teacher, name: markup('teacher'), role: 'teacher' },
    ...[USER.student, USER.otherStudent].map((id) => ({ id, name: markup(`name${id}`), role: 'student' })),
  ];
  const activity = await addActivity(lms, { tests: true }, { title: markup('title') }, { users });
  const teacher = await launch(activity, USER.teacher);
  const drafts = [
    {
      kind: 'choice',
      prompt: markup('prompt'),
      figure: markup('figure'),
      options: [markup('option'), '2'],
      key: 0,
    },
    { kind: 'explain', prompt: markup('why'), key: markup('model'), rubric: [markup('rubric')] },
  ];
  await teacher.ok('POST', '/questions', { drafts });
  await teacher.ok('PUT', '/questions/mode', { mode: 'replace' });
  const player = await launchPlayer(activity);
  for (const [index, { kind }] of (await itemsOf(player.id, 'pre')).entries())
    player.add({
      type: 'answer',
      form: 'pre',
      index,
      text: kind === 'explain' ? markup('answer') : '0',
      elapsedMs: 9,
    });
  await player.send();

  const { page, errors } = await openBrowser({ size: 'desktop' });
  let frame = await openActivity(page, activity, USER.teacher);
  await expectAsText(frame, 'title', 'name2', 'name3');
  await frame.getByRole('region', { name: 'Learners' }).getByRole('button', { name: 'name2' }).click();
  await expectAsText(frame, 'name2');
  await openTab(frame, 'Course');
  await expectAsText(frame, 'name2');
  for (const [link, ...whats] of [
    [/^Marking/, 'why', 'answer', 'model', 'rubric'],
    ['Questions', 'prompt', 'why'],
    ['Data and privacy'],
  ]) {
    frame = await openActivity(page, activity, USER.teacher);
    await button(frame, link).click();
    await frame
      .getByText(markup(whats[0] ?? 'name2'))
      .first()
      .waitFor({ state: 'attached' });
    await expectAsText(frame, ...whats);
  }

  frame = await openActivity(page, activity, USER.otherStudent);
  await button(frame, 'Start').click();
  await expectAsText(frame, 'prompt', 'figure', 'option');
  expect(errors).toEqual([]);
});

test('markup in a study is text to its researcher, a learner and a volunteer', async () => {
  const researcher = await addResearcher(tool, markup('researcher'));
  const wording = { title: markup('study'), purpose: markup('purpose'), contact: markup('contact') };
  const study = await addStudy(
    { ...wording, consent: { version: '1', text: markup('consent') } },
    researcher.id,
  );
  const { page, errors } = await openBrowser({ size: 'desktop' });

  await page.goto(await inviteLink(tool, researcher.name));
  await expectAsText(page, 'researcher');
  await button(page, 'Sign in').click();
  await expectAsText(page, 'study');
  await page.goto(await openPlaytest(tool, study));
  await expectAsText(page, 'study');
  expect(await page.title()).toContain(markup('study'));
  await expectAsText(
    await openActivity(page, await addStudyActivity(lms, study), USER.student),
    'study',
    'consent',
  );

  await page.goto(`${tool.url}/lti/login?${new URLSearchParams({ iss: markup('issuer'), login_hint: 1 })}`);
  await expectAsText(page, 'issuer');
  expect(errors).toEqual([]);
});

test('if markup ever got through, the browser would run none of it and load nothing from elsewhere', async () => {
  const { page } = await openBrowser();
  const frame = await openActivity(page, await addActivity(lms), USER.student);
  const refused = await frame.evaluate(async (elsewhere) => {
    const style = Object.assign(document.createElement('style'), { textContent: 'body { display: none }' });
    const tries = [
      () => (document.body.innerHTML = '<b>markup</b>'),
      () => (document.createElement('script').text = '1'),
      () => document.head.append(style),
      () => (new Image().src = `${elsewhere}/icon.svg`),
      () => fetch(elsewhere),
    ];
    const directives = [];
    for (const tryOne of tries) {
      const violation = new Promise((resolve) =>
        addEventListener('securitypolicyviolation', resolve, { once: true }),
      );
      await Promise.resolve()
        .then(tryOne)
        .catch(() => {});
      directives.push((await violation).effectiveDirective);
    }
    return directives;
  }, lms.base);
  expect(refused).toEqual([
    'require-trusted-types-for',
    'require-trusted-types-for',
    'style-src-elem',
    'img-src',
    'connect-src',
  ]);
});
