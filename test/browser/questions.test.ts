import { button, closeEveryBrowser, expectGoodScreen, openActivity, openBrowser } from '../support/browser';
import { USER, addActivity, startLms, stopEveryLms } from '../support/lms';
import { useTool } from '../support/tool';
import { CSV, QTI_ZIP } from '../unit/questions/samples';

const tool = useTool();
let lms;
beforeAll(async () => (lms = await startLms(tool, 'moodle')));
afterEach(closeEveryBrowser);
afterAll(stopEveryLms);

async function openQuestions(size) {
  const activity = await addActivity(lms, { tests: true });
  const { page, errors } = await openBrowser({ size });
  const frame = await openActivity(page, activity, USER.teacher);
  await button(frame, 'Questions').click();
  await frame.getByRole('heading', { name: 'Your own questions' }).waitFor();
  async function look(name) {
    await expectGoodScreen(page, frame, `own-${name}`, { scrolls: true });
    const tooWide = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
    expect([name, await frame.evaluate(tooWide)]).toEqual([name, 0]);
  }
  const field = (label) => frame.getByRole('textbox', { name: label, exact: true });
  return { activity, page, frame, errors, look, field };
}

const rowsOf = (frame) => frame.locator('.own-row');

test.each(['phone', 'frame', 'desktop'])('a teacher imports, writes and edits on a %s', async (size) => {
  const { frame, errors, look, field } = await openQuestions(size);
  await look('empty');
  await button(frame, 'Import').click();
  await field('Or paste questions').fill(`${CSV},What is 9 + 9?,\n`);
  await look('import');
  await button(frame, 'Read them').click();
  expect(await frame.getByRole('region', { name: 'Skipped' }).textContent()).toContain(
    'Row 9 What is 9 + 9? It has no answer.',
  );
  await look('review');
  await frame.getByRole('checkbox', { name: 'hexagon' }).uncheck();
  await button(frame, 'Add 6 questions').click();
  await frame.getByText('Added 6 questions.').waitFor();

  await button(frame, 'Write a question').click();
  await frame.getByLabel('Kind of answer').selectOption('Multiple choice');
  await field('Question').fill('Which is <b>odd</b>?');
  for (const [i, option] of ['8', '21'].entries()) await field(`Option ${i + 1}`).fill(option);
  await button(frame, 'Save').click();
  await frame.getByText('Mark the right option.').waitFor();
  await frame.getByLabel('Option 2 is right').check();
  const preview = frame.getByRole('region', { name: 'Preview' });
  await preview.getByText('Which is <b>odd</b>?').waitFor();
  await preview.getByRole('radio', { name: '21' }).check();
  await button(preview, 'OK').click();
  await preview.getByText('That would be marked right.').waitFor();
  await look('editor');
  await button(frame, 'Save').click();

  await button(frame, 'Edit question 5').click();
  await field('It must make').fill('18');
  await button(frame, 'Save').click();
  await frame.getByText('breaks the question’s own rules').waitFor();
  await look('editor-build');
  await field('Question').fill('Make 18 by multiplying two numbers.');
  await field('One right answer').fill('3 x 6');
  await button(frame, 'Save').click();
  await rowsOf(frame).nth(4).getByText('Version 2').waitFor();
  await rowsOf(frame).nth(2).getByLabel('Twin').selectOption('Question 7');
  await frame.getByText('Each test has 6 questions of yours').waitFor();
  await look('list');
  expect(errors).toEqual([]);
});

test('a Canvas quiz that a teacher imports is what a learner is asked', async () => {
  const { activity, page, frame, errors } = await openQuestions('frame');
  const choose = (name, bytes) =>
    frame
      .getByLabel('Choose a file')
      .setInputFiles({ name, mimeType: 'application/zip', buffer: Buffer.from(bytes) });
  await button(frame, 'Import').click();
  await choose('quiz.zip', QTI_ZIP.slice(0, 600));
  await frame.getByText('The zip is damaged').waitFor();
  await choose('quiz.zip', QTI_ZIP);
  await button(frame, 'Add 5 questions').click();
  await button(frame, 'Remove question 2').click();
  await button(frame, 'Remove it').click();
  await frame.getByText('Each test has 4 questions of yours').waitFor();
  await frame.getByLabel('The tests ask').selectOption('Only mine');
  await frame.getByText('and no others').waitFor();

  const learner = await openActivity(page, activity, USER.student);
  await button(learner, 'Start').click();
  await learner.getByRole('heading', { name: 'Question 1 of 4' }).waitFor();
  await learner.getByText('Which is even, Zoé?').waitFor();
  expect((await learner.locator('.option').allTextContents()).sort()).toEqual(['12', '7', 'x < 3']);
  await expectGoodScreen(page, learner, 'own-learner');
  expect(errors).toEqual([]);
});
