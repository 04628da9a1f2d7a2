import { button, closeEveryBrowser, expectGoodScreen, openActivity, openBrowser } from '../support/browser';
import { expectGrade } from '../support/grades';
import { pressByKeyboard, tabTo } from '../support/keyboard';
import { USER, addActivity, startLms, stopEveryLms } from '../support/lms';
import { layoutProblems } from '../support/modes';
import { answerKeys, launchPlayer } from '../support/player';
import { useTool } from '../support/tool';
import { shortestChanges } from './bublz-steps';

const tool = useTool();
afterEach(closeEveryBrowser);
afterAll(stopEveryLms);

const LESSON = { tests: true, survey: true, options: { levels: [1], maxTarget: 15 } };
const ENGLISH = /\b(the|and|you|your|is|of|to|level|play|saved|sound|close|read|moves?|quiz|right)\b/i;

async function openLesson(browserOptions, course) {
  const activity = await addActivity(await startLms(tool), LESSON, {}, course);
  const { id } = await (await launchPlayer(activity)).view();
  const browser = await openBrowser(browserOptions);
  return { ...browser, activity, id, frame: await openActivity(browser.page, activity, USER.student) };
}

/** Everything on the screen that is read or heard. */
const wordsOn = (frame) =>
  frame.evaluate(() =>
    [
      document.title,
      document.body.innerText,
      ...[...document.querySelectorAll('[aria-label], [title]')].map((box) => box.ariaLabel ?? box.title),
    ].join('\n'),
  );

test('a child takes the whole lesson in Spanish, by touch on a phone', async () => {
  const { page, frame, activity, id, errors } = await openLesson({ size: 'phone' }, { locale: 'es' });
  const tap = (name) => button(frame, name).tap();
  const move = (change) => tap(change < 0 ? `Quitar ${-change}` : `Sumar ${change}`);
  async function look(name, waitFor, options) {
    await frame.getByText(waitFor).first().waitFor();
    await expectGoodScreen(page, frame, `es-${name}`, { modes: true, ...options });
    expect(await wordsOn(frame)).not.toMatch(ENGLISH);
  }
  async function takeTest(form, looks) {
    await tap('Empezar');
    for (const [i, key] of [...(await answerKeys(id, form)), null].entries()) {
      await frame.getByText(`Pregunta ${i + 1} de`).waitFor();
      if (looks.includes(i + 1)) await look(`question-${i + 1}`, 'No sé');
      if (key === null) return tap('No sé');
      if ((await frame.getByRole('radio').count()) > 0) await frame.getByRole('radio').nth(Number(key)).tap();
      else for (const label of key.includes(' ') ? key.split(' ') : key) await tap(label);
      await tap('OK');
    }
  }

  await look('welcome', 'Primero, una prueba corta');
  await takeTest('pre', [3, 7, 8, 9]);
  await look('bublz', '¡A jugar!');
  await tap('¡A jugar!');
  await move(4);
  await look('tutorial', 'Eso es sumar 4.');
  for (const change of [3, 4, -1]) await move(change);
  await tap('Jugar el nivel 1');
  await move(-1);
  await look('refusal', 'Para quitar 1 necesitas más de 1, y tienes 1.');
  await tap('Ayuda');
  await look('help', 'Entendido');
  await tap('Entendido');
  for (const onward of ['Otra meta', 'Otra meta', 'Ver a mis amigos']) {
    for (const change of await shortestChanges(frame)) await move(change);
    if (onward !== 'Otra meta') await look('won', '¡Liberaste al pez!');
    await tap(onward);
  }
  await look('map', 'Elige un nivel');

  // A reload must keep the language, and the voice must speak it.
  await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
  await frame.evaluate(() => (speechSynthesis.speak = ({ lang, text }) => (window.heard = { lang, text })));
  await tap('Leer en voz alta');
  expect(await frame.evaluate(() => window.heard)).toEqual({
    lang: 'es',
    text: expect.stringContaining('¡Todo listo!'),
  });

  await tap('A la última prueba');
  await takeTest('post', []);
  await look('survey', '¿Te gustó el juego?');
  for (const rating of ['Sí, mucho', 'Normal', 'Sí']) await tap(rating);
  await frame.getByText('¿Sientes que mejoraste en sumar y restar?').waitFor();
  await tap('Saltar esta pregunta');
  await tap('Ver mi resultado');
  await frame.getByText('Última prueba: 8 de 8 bien').tap();
  await look('result', 'Tu nota de 100% ya está en el libro de calificaciones.', { scrolls: true });
  await expectGrade(activity, 100);
  expect(errors).toEqual([]);
});

test('the whole lesson by keyboard alone, at 200% zoom, in dark forced colours with reduced motion', async () => {
  const { page, frame, activity, id, errors } = await openLesson({
    size: 'zoomed',
    forcedColors: 'active',
    colorScheme: 'dark',
    reducedMotion: 'reduce',
  });
  const press = (name) => pressByKeyboard(page, button(frame, name));
  const look = (name) => expectGoodScreen(page, frame, `dark-${name}`, { scrolls: true, modes: false });
  const keyFor = { 3: 'ArrowRight', 4: 'ArrowUp', '-1': 'ArrowDown' };

  await press('Start');
  for (const [i, key] of (await answerKeys(id, 'pre')).entries()) {
    await frame.getByText(`Question ${i + 1} of`).waitFor();
    if ((await frame.getByRole('radio').count()) === 0) await page.keyboard.type(key.replace('−', '-'));
    else
      for (const pressed of ['Space', ...Array(Number(key)).fill('ArrowDown')])
        await page.keyboard.press(pressed);
    if (i === 6) await look('question');
    await page.keyboard.press('Enter');
  }
  await frame.getByText('Question 9 of').waitFor();
  await page.keyboard.type('I made a ten.');
  await press('OK');

  await press('Let’s play!');
  for (const name of ['Add 3', 'Add 4', 'Pop 1']) await press(name);
  for (const onward of ['Play level 1', 'Next target', 'Next target']) {
    await press(onward);
    const changes = await shortestChanges(frame);
    if (onward !== 'Next target') await look('level');
    for (const change of changes) await page.keyboard.press(keyFor[change]);
  }
  await tabTo(page, button(frame, 'See my friends'));
  await look('won');
  await page.keyboard.press('Escape');
  await press('On to the last quiz');

  await press('Start');
  for (let number = 1; number <= 9; number++) {
    await frame.getByText(`Question ${number} of`).waitFor();
    await press('I don’t know');
  }
  for (const name of ['Yes, a lot', 'Just right', 'A bit', 'Skip this one', 'See my result'])
    await press(name);
  await pressByKeyboard(page, frame.locator('summary', { hasText: 'First quiz: 8 of 8 right' }));
  await frame.getByText('“I made a ten.”').waitFor();
  await look('result');
  await expectGrade(activity, 100);
  expect(errors).toEqual([]);
});

test('a page that comes before any launch is in the browser’s language', async () => {
  const { page } = await openBrowser({ size: 'phone', locale: 'es-MX' });
  await page.goto(`${tool.url}/lti/launch`);
  expect([await page.title(), await page.getAttribute('html', 'lang')]).toEqual([
    'Playproof se abre desde tu curso · Playproof',
    'es',
  ]);
  await expectGoodScreen(page, page.mainFrame(), 'es-failure', { modes: true });
});

test('the sandbox sets a course’s language, for its students and not its teacher', async () => {
  const activity = await addActivity(await startLms(tool));
  const { page } = await openBrowser({ size: 'phone' });
  const course = `${activity.lms.base}/courses/${activity.course._id}`;
  await page.goto(course);
  await page.getByText('More to try').click();
  await page.getByLabel('Students’ language').selectOption('Spanish');
  await expectGoodScreen(page, page.mainFrame(), 'sandbox-course', { scrolls: true, modes: true });
  await Promise.all([page.waitForEvent('load'), button(page, 'Set the language').click()]);
  await page.goto(`${course}/grades`);
  await expectGoodScreen(page, page.mainFrame(), 'sandbox-gradebook', { scrolls: true, modes: true });
  const languageOf = async (user) => (await openActivity(page, activity, user)).getAttribute('html', 'lang');
  expect([await languageOf(USER.student), await languageOf(USER.teacher)]).toEqual(['es', 'en']);
});

test('the layout check finds what it is for', async () => {
  const { page } = await openBrowser();
  await page.setContent(`
    <p style="width: 2000px">Wide</p>
    <p style="width: 20px; overflow: hidden; white-space: nowrap">Cut off here</p>
    <button>Under</button>
    <div style="position: fixed; inset: 0"></div>`);
  expect(await layoutProblems(page.mainFrame())).toEqual([
    expect.stringMatching(/^scrolls sideways/),
    expect.stringMatching(/^does not fit .*Cut off here/),
    'is covered: Under',
  ]);
});
