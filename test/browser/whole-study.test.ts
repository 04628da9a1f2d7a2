import { createHash } from 'node:crypto';
import { Studies } from '../../server/features/studies/model';
import { HOSTED_LEVEL } from '../../shared/games/hosted';
import {
  button,
  closeEveryBrowser,
  downloadBy,
  expectGoodScreen,
  openActivity,
  openBrowser,
} from '../support/browser';
import { tablesIn, unzip } from '../support/exports';
import { addGameZip, exampleFiles, zipOfFiles } from '../support/games';
import { expectGrade } from '../support/grades';
import { launch } from '../support/launch';
import { USER, addActivity, startLms, stopEveryLms } from '../support/lms';
import { answerKeys, launchPlayer, simulated } from '../support/player';
import { paperFrom } from '../support/print';
import { inviteLink } from '../support/researcher';
import { addStudyActivity, answerAs, learnerIdOf } from '../support/study';
import { useTool } from '../support/tool';
import { gameIn, land } from './hosted-steps';
import { agreeBySlip } from './slip-steps';
import { takeTest } from './test-steps';

const tool = useTool();
afterAll(() => Promise.all([closeEveryBrowser(), stopEveryLms()]));

const WORDS = {
  Title: 'Marks and rounds (simulated)',
  Purpose: 'To see whether marks on a number line help more with more practice.',
  Contact: 'study@example.org',
  'Consent text': 'We record your child’s answers and moves under a made-up name.',
  'Assent text, in a child’s words': 'May we look at your answers?',
};
/** Two classes of 20 give each cell the 10 learners that a verdict needs. */
const [FIRST, SECOND] = [USER.student, 100].map((from) => Array.from({ length: 20 }, (_, i) => from + i));
const courseOf = (pupils) => ({
  users: [
    { id: USER.teacher, name: 'Teacher', role: 'teacher' },
    ...pupils.map((id, i) => ({ id, name: `Student ${i + 1}`, role: 'student' })),
  ],
});

const link = (page, name) => page.getByRole('link', { name, exact: true });
const check = (page, name, frame = page.mainFrame()) =>
  expectGoodScreen(page, frame, `whole-${name}`, { scrolls: true });

/** Gives the study's code, and the hash in its document. */
async function designAndFreeze(page) {
  const choose = (name, label) => page.getByRole('combobox', { name }).selectOption({ label });
  await page.goto(await inviteLink(tool));
  await button(page, 'Sign in').click();
  await link(page, 'New study').click();
  for (const [name, text] of Object.entries(WORDS))
    await page.getByRole('textbox', { name, exact: true }).fill(text);
  await choose(/^Game/, 'Balloon Drop');
  await page.getByText('Cross factors').click();
  const choices = page.locator('.factor-choices');
  for (const name of [/^Mark the equal parts/, 'Rounds'])
    await choices.getByRole('checkbox', { name }).check();
  const rounds = page.getByRole('group', { name: 'Factor 2' });
  for (const level of [0, 1]) await rounds.getByText('Its value').nth(level).click();
  for (const level of [0, 1])
    await rounds
      .getByRole('spinbutton')
      .nth(level)
      .fill(String(level + 2));
  await page.getByRole('heading', { name: '2 × 2: 4 cells' }).waitFor();
  await page.getByText('More choices for the tests').click();
  await choose('The post-test opens', 'After the levels');
  await page.getByLabel('Let guardians answer on a phone').check();
  await page.getByText('Choose the outcome and the test').click();
  await choose('Effect to test', 'The interaction marks × rounds');
  await page.getByText('Plan the sample').click();
  await page.getByRole('spinbutton', { name: 'Classes' }).fill('2');
  await page.getByRole('spinbutton', { name: 'Learners in each' }).fill('20');
  await page.locator('.power', { hasText: /With 2 classes of 20.*\d%/ }).waitFor();
  await check(page, 'editor');
  await button(page, 'Make the study').click();

  await link(page, 'Protocol').click();
  await button(page, 'Freeze the protocol').click();
  await button(page, 'Freeze it').click();
  const { bytes } = await downloadBy(page, () => button(page, 'Download the document').click());
  const hash = await page.locator('.registration .copyable code').textContent();
  for (const words of [hash, 'The interaction marks × rounds', WORDS['Consent text']])
    expect(String(bytes)).toContain(words);
  await check(page, 'frozen');
  await link(page, 'Overview').click();
  await button(page, 'Open a playtest link').waitFor();
  await check(page, 'overview');
  return { hash, code: await page.locator('.copyable code').first().textContent() };
}

/** Gives the link on the first child's slip. */
async function joinAndPrint(page, activity, code) {
  const frame = await openActivity(page, activity, USER.teacher);
  await button(frame, 'Join a research study').click();
  await frame.getByLabel('The study’s code').fill(code);
  await button(frame, 'Look it up').click();
  await button(frame, 'Join this study').waitFor();
  await check(page, 'offer', frame);
  await button(frame, 'Join this study').click();
  await button(frame, 'Print 20 slips').waitFor();
  await check(page, 'class', frame);
  const paper = await paperFrom(frame, 'Print 20 slips');
  const slip = paper.locator('.guardian-slip', { hasText: /Student 1(?!\d)/ });
  return slip.locator('.slip-link').textContent();
}

/** Gives the levels that the game itself showed. */
async function takePart(page, activity) {
  const frame = await openActivity(page, activity, USER.student);
  await frame.getByText(WORDS['Assent text, in a child’s words']).waitFor();
  await button(frame, 'Yes, I will take part').click();
  await button(frame, 'Start').waitFor();
  const { id } = await launchPlayer(activity);
  await takeTest(frame, await answerKeys(id, 'pre'), 1);

  const game = await gameIn(frame);
  await game.getByRole('heading', { name: 'Land on 1/2' }).waitFor();
  const rounds = (await game.locator('#note').textContent()).match(/○/g).length;
  const parts = await game.locator('#sky').evaluate(({ style }) => style.getPropertyValue('--parts'));
  await check(page, 'game', frame);
  for (const [i, fraction] of ['1/2', '3/4', '1/3'].slice(0, rounds).entries()) {
    if (i > 0) await button(game, 'Next').click();
    await land(page, game, fraction, 30);
  }
  // The button turns primary once the page has heard that the game is over.
  await button(frame, 'On to the last quiz').and(frame.locator('.primary')).click();
  await takeTest(frame, await answerKeys(id, 'post'), 3);
  await expectGrade(activity, 100);
  return { factor_marks: `marks ${parts === '2' ? 'on' : 'off'}`, factor_rounds: `rounds ${rounds}` };
}

/** Simulated learners with a teacher's tick, who gain two answers more with marks and three rounds together. */
async function simulate(activity, pupils) {
  const teacher = await launch(activity, USER.teacher);
  const clients = await Promise.all(pupils.map((id) => launch(activity, id)));
  const learners = pupils.map((id) => learnerIdOf(activity, id));
  await teacher.ok('PUT', '/activity/study/guardians', { learners, recorded: true });
  const seated = {};
  const lessons = clients.map(async (client) => {
    const player = await simulated(await answerAs(client));
    const { marks, rounds } = player.progress.settings.options;
    // Scores go by the seat in the cell, so that the verdict is the same whoever is dealt what.
    const cell = `${marks} ${rounds}`;
    const seat = (seated[cell] = (seated[cell] ?? 0) + 1);
    await player.takeTest('pre', seat % 2);
    player.start(HOSTED_LEVEL).move({ type: 'finish', score: 1 });
    player.add({ type: 'leave-play', why: 'finished' });
    await player.takeTest('post', (seat % 2) + Number(seat === 3) + (marks && rounds === 3 ? 2 : 0));
  });
  await Promise.all(lessons);
}

test('a 2×2 study of a hosted game goes from design, through a guardian’s consent, to the export', async () => {
  const [lms, desk, phone] = await Promise.all([
    startLms(tool),
    openBrowser({ size: 'desktop' }),
    openBrowser({ size: 'phone' }),
    addGameZip(zipOfFiles(exampleFiles())),
  ]);
  const { page } = desk;
  const { hash, code } = await designAndFreeze(page);

  const activity = await addActivity(lms, {}, {}, courseOf(FIRST));
  const slip = await joinAndPrint(await desk.context.newPage(), activity, code);
  await agreeBySlip(phone.page, { link: slip });
  await check(phone.page, 'guardian');
  const shown = await takePart(phone.page, activity);
  await simulate(activity, FIRST.slice(1));
  await simulate(await addStudyActivity(lms, await Studies.findOne().lean(), {}, courseOf(SECOND)), SECOND);

  await page.bringToFront();
  await link(page, 'Analysis').click();
  const sentence = await page.locator('.sentence').textContent();
  expect(sentence).toMatch(/^There is an interaction of marks and rounds.* with “rounds 3”\. .* second: −\d/);
  await page.getByRole('heading', { name: 'Post-test: interaction plot' }).waitFor();
  await check(page, 'analysis');
  const paper = await downloadBy(page, () => button(page, 'Download Methods and results').click());
  for (const words of [hash, sentence.replace('<', '&lt;'), 'Agreed to take part (n = 40)', 'data:image/png'])
    expect(String(paper.bytes)).toContain(words);

  await link(page, 'Export').click();
  const files = unzip((await downloadBy(page, () => button(page, 'Download').click())).bytes);
  expect(createHash('sha256').update(files['frozen.json']).digest('hex')).toBe(hash);
  expect(JSON.parse(files['datapackage.json']).protocolHash).toBe(hash);
  const { participants, steps } = tablesIn(files);
  const cells = ['on', 'off'].flatMap((marks) => [2, 3].map((rounds) => `marks ${marks}, rounds ${rounds}`));
  expect(participants.map((row) => `${row.factor_marks}, ${row.factor_rounds}`).sort()).toEqual(
    cells.flatMap((cell) => Array(10).fill(cell)).sort(),
  );
  const consentBy = (way) => participants.filter((row) => row.guardian_consent_by === way);
  expect(consentBy('teacher')).toHaveLength(39);
  expect(consentBy('slip')).toMatchObject([
    { ...shown, pre: '0.25', post: '0.75', guardian_consent_version: '1' },
  ]);
  const played = steps.filter(({ phase }) => phase === 'play');
  expect(`rounds ${played.length}`).toBe(shown.factor_rounds);
  expect([desk.errors, phone.errors]).toEqual([[], []]);
});
