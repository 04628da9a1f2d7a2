import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { moveButton, passTutorial, shortestChanges, shown, winTarget } from '../browser/bublz-steps';
import { button, saved, snap } from '../support/browser';
import { eventually } from '../support/wait';
import { addLinkByHand, deepLinkBublz, launch, launchInWindow } from './activities';
import { activateTool, configureManually, deleteTool, pasteInvite, platformFlags } from './external-tools';
import {
  createCourse,
  createPeople,
  deleteCourse,
  deletePerson,
  gradeIn,
  importCourse,
  simulatedPerson,
} from './site';

const TITLE = 'Bubbles & sums';
const IN_WINDOW = 'Picked in a window';
const BY_HAND = 'Made by hand';

/** Everything made in Moodle has this in its name, so runs never meet and leftovers are easy to find. */
const mark = randomBytes(3).toString('hex');
const teacher = simulatedPerson(mark, 'Teacher', 'editingteacher');
const student = simulatedPerson(mark, 'Player', 'student');
const absentee = simulatedPerson(mark, 'Absentee', 'student');
const [invitedTool, manualTool] = ['invited', 'manual'].map((how) => `Playproof ${mark} ${how}`);

async function playproof(tool, ...args) {
  const { code, stdout, stderr } = await tool.cli(...args);
  assert.equal(code, 0, `playproof ${args.join(' ')} failed:\n${stdout}${stderr}`);
  return stdout;
}

async function expectHealthy(tool, name) {
  assert.match(await playproof(tool, 'doctor'), new RegExp(`ok +${name}, token endpoint`));
}

async function expectGrade(moodle, course, title, grade) {
  await moodle.signIn(teacher);
  await eventually(async () => assert.equal(await gradeIn(moodle, course, title, student), grade));
}

/** The dashboard's row for each person has these cells, among others. */
function expectRows(frame, ...rows) {
  const learners = frame.getByRole('region', { name: 'Learners' });
  return eventually(async () => {
    const names = await learners.getByRole('rowheader').allInnerTexts();
    assert.deepEqual(names.toSorted(), rows.map(([person]) => person.name).toSorted());
    for (const [{ name }, ...wanted] of rows) {
      const cells = await learners.getByRole('row', { name }).getByRole('cell').allInnerTexts();
      for (const cell of wanted)
        assert(cells.includes(cell), `${name} has ${cells.join(' | ')}, not ${cell}`);
    }
  });
}

async function winFirstTarget(frame) {
  await passTutorial(frame);
  await winTarget(frame);
  await saved(frame);
}

/** In a course where they have played Bublz before, so its tutorial is not offered again. */
async function winAnotherTarget(frame) {
  await button(frame, /^Level 1/).click();
  await winTarget(frame);
  await saved(frame);
}

async function register({ moodle, tool, step, remove }) {
  let link, clientId;
  await step('Dynamic Registration adds the platform', async () => {
    link = (await playproof(tool, 'platform', 'invite', '--name', 'Invited')).trim();
    const frame = await pasteInvite(moodle, link);
    await frame.getByRole('heading', { name: 'Playproof is registered' }).waitFor();
    clientId = await frame.locator('code').innerText();
    remove('the invited tool', () => deleteTool(moodle, clientId));
    await snap(moodle.page, 'registered');
    await button(frame, 'Finish').click();
    assert.match(await playproof(tool, 'platform', 'list'), new RegExp(`${clientId}\n +deployments +\\d+\n`));
  });
  await step('the administrator activates the pending tool', () =>
    activateTool(moodle, clientId, invitedTool),
  );
  await step('the invite does not work twice', async () => {
    const frame = await pasteInvite(moodle, link);
    await frame.getByRole('heading', { name: 'This registration link is not valid' }).waitFor();
  });
  await step('playproof doctor finds nothing wrong', () => expectHealthy(tool, 'Invited'));
}

async function makeClass({ moodle, step, remove }) {
  const courses = [];
  await step('two courses get a simulated teacher and two simulated students', async () => {
    for (const name of ['course', 'copy']) {
      const course = await createCourse(moodle, `Playproof ${mark} ${name}`);
      remove(`the ${name}`, () => deleteCourse(moodle, course));
      courses.push(course);
    }
    const ids = await createPeople(moodle, [teacher, student, absentee], courses);
    remove('the simulated people', async () => {
      for (const id of ids) await deletePerson(moodle, id);
    });
    assert.equal(ids.length, 3);
  });
  return courses;
}

/** Each target won by the shortest route earns a third of its level, and the levels count equally. */
async function playForGrades({ moodle, step }, course) {
  const { page } = moodle;
  let frame;
  await step('deep linking adds Bublz with an empty gradebook column', async () => {
    await moodle.signIn(teacher);
    await deepLinkBublz(moodle, course, invitedTool, TITLE);
    await expectGrade(moodle, course, TITLE, '-');
  });
  await step('the student launches in a frame that is refused third-party cookies', async () => {
    await moodle.signIn(student);
    frame = await launch(moodle, course, TITLE);
    await button(frame, 'Let’s play!').waitFor();
    await snap(page, 'welcome');
    const cookies = await frame.evaluate(() => {
      document.cookie = 'plain=1; SameSite=None; Secure';
      return document.cookie;
    });
    assert.doesNotMatch(cookies, /plain=1/, 'Moodle and Playproof must be on different sites.');
  });
  await step('a reload of the frame after each move loses nothing', async () => {
    await passTutorial(frame);
    const changes = await shortestChanges(frame);
    const target = await shown(frame, 'target');
    for (const [i, change] of changes.slice(0, -1).entries()) {
      await moveButton(frame, change).click();
      await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
      assert.deepEqual([await shown(frame, 'target'), await shown(frame, 'moves')], [target, i + 1]);
    }
    await snap(page, 'playing');
    await moveButton(frame, changes.at(-1)).click();
    await button(frame, 'Next target').waitFor();
    await saved(frame);
    await snap(page, 'won');
  });
  await step('one target of six is 16.67 in the gradebook', () =>
    expectGrade(moodle, course, TITLE, '16.67'),
  );
  await step('a second target, in a new launch, raises it to 33.33', async () => {
    await moodle.signIn(student);
    frame = await launch(moodle, course, TITLE);
    await button(frame, /^Level 1/).click();
    await winTarget(frame);
    await saved(frame);
    await expectGrade(moodle, course, TITLE, '33.33');
    await snap(page, 'gradebook');
  });
  await step('the teacher sees the roster and “Delivered”', async () => {
    frame = await launch(moodle, course, TITLE);
    await expectRows(frame, [student, 'Delivered'], [absentee, 'Not started']);
    await snap(page, 'dashboard');
  });
  await step('dropping level 2 in the settings regrades it to 66.67', async () => {
    await button(frame, 'Settings').click();
    await frame.getByRole('checkbox', { name: 'Level 2' }).uncheck();
    await button(frame, 'Save').click();
    await button(frame, 'Settings').waitFor();
    await expectGrade(moodle, course, TITLE, '66.67');
  });
}

async function copyCourse({ moodle, step }, course, copy) {
  let frame;
  await step('the course is imported into another', () => importCourse(moodle, course, copy));
  await step('the student launches first in the copy, and starts afresh', async () => {
    await moodle.signIn(student);
    frame = await launch(moodle, copy, TITLE);
    await winFirstTarget(frame);
  });
  await step('the copy has the edited settings: level 1 alone', async () => {
    await moodle.page.keyboard.press('Escape');
    await frame.getByRole('heading', { name: 'Pick a level' }).waitFor();
    assert.deepEqual(await frame.locator('.level-card strong').allInnerTexts(), ['Level 1']);
  });
  await step('its grade goes to the new column, and the old one stays', async () => {
    await expectGrade(moodle, copy, TITLE, '33.33');
    await expectGrade(moodle, course, TITLE, '66.67');
  });
}

async function withoutFramedCookies({ moodle, strictMoodle, step }, course) {
  await step(
    'with framed cookies and storage denied, “Select content” adds an activity by a new window',
    async () => {
      await strictMoodle.signIn(teacher);
      await deepLinkBublz(strictMoodle, course, invitedTool, IN_WINDOW, { inWindow: true });
      await expectGrade(moodle, course, IN_WINDOW, '-');
      assert.deepEqual(strictMoodle.page.context().pages(), [strictMoodle.page]);
    },
  );
  await step('the student plays it in a new window, for 16.67', async () => {
    await strictMoodle.signIn(student);
    await winAnotherTarget(await launchInWindow(strictMoodle, course, IN_WINDOW));
    await expectGrade(moodle, course, IN_WINDOW, '16.67');
  });
  await step('a launch whose cookie is lost on the way stays in the frame', async () => {
    const { page } = moodle;
    await moodle.signIn(student);
    let lost = 0;
    await page.route('**/mod/lti/auth.php*', async (route) => {
      await page.context().clearCookies({ name: /playproof/ });
      lost++;
      await route.continue();
    });
    await button(await launch(moodle, course, IN_WINDOW), /^Level 1/).waitFor();
    await page.unrouteAll();
    assert(lost > 0);
  });
}

async function setUpByHand({ moodle, tool, admin, step, remove }, course) {
  await step('manual set-up with platform values and platform add passes doctor', async () => {
    await moodle.signIn(admin);
    const clientId = await configureManually(moodle, manualTool, await playproof(tool, 'platform', 'values'));
    remove('the manual tool', () => deleteTool(moodle, clientId));
    await playproof(tool, 'platform', 'add', '--name', 'Manual', ...(await platformFlags(moodle, clientId)));
    await expectHealthy(tool, 'Manual');
  });
  await step('a link made by hand with game=bublz opens the default pre-test', async () => {
    await moodle.signIn(teacher);
    await addLinkByHand(moodle, course, manualTool, BY_HAND, 'game=bublz');
    await moodle.signIn(student);
    await button(await launch(moodle, course, BY_HAND), 'Start').waitFor();
    await snap(moodle.page, 'pre-test');
  });
  await step('with its tests switched off, one target of nine is 11.11 in the gradebook', async () => {
    await moodle.signIn(teacher);
    const frame = await launch(moodle, course, BY_HAND);
    await expectRows(frame, [student, 'Pre-test'], [absentee, 'Not started']);
    await button(frame, 'Settings').click();
    await frame.getByRole('checkbox', { name: 'Pre-test and post-test' }).uncheck();
    await button(frame, 'Save').click();
    await button(frame, 'Settings').waitFor();
    await moodle.signIn(student);
    await winFirstTarget(await launch(moodle, course, BY_HAND));
    await expectGrade(moodle, course, BY_HAND, '11.11');
  });
}

export async function runJourney({ moodle, strictMoodle, tool, admin, report: { step, atEnd } }) {
  const remove = (what, job) => atEnd(`removed ${what}`, () => moodle.signIn(admin).then(job));
  const run = { moodle, strictMoodle, tool, admin, step, remove };
  await step('the administrator signs in', () => moodle.signIn(admin));
  await register(run);
  const [course, copy] = await makeClass(run);
  await playForGrades(run, course);
  await copyCourse(run, course, copy);
  await withoutFramedCookies(run, course);
  await setUpByHand(run, course);
}
