import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { stringify } from 'csv-stringify/sync';
import { button } from '../support/browser';

/** One browser tab on a Moodle. `visit` takes a path under the site's address. */
export async function openMoodle(page, url) {
  // A new account is shown Moodle's tours, which cover the page.
  await page.addLocatorHandler(page.locator('[data-role="flexitour-step"] [data-role="end"]').last(), (end) =>
    end.click(),
  );
  let signedIn;
  const moodle = {
    page,
    url,
    /** Moodle counts the scripts that are still attaching to the page. */
    settled: () => page.waitForFunction(() => globalThis.M?.util?.pending_js.length === 0),
    async visit(path) {
      await page.goto(url + path);
      await moodle.settled();
    },
    /** Presses something that leads to another page. */
    async follow(control) {
      await Promise.all([page.waitForEvent('load'), control.click()]);
      await moodle.settled();
    },
    async signIn(person) {
      if (signedIn === person) return;
      signedIn = undefined;
      await page.goto('about:blank');
      await page.context().clearCookies();
      await moodle.visit('/login/index.php');
      // In one go: some time after loading, Moodle swaps the password field for an empty one.
      const submit = page.locator('#login').evaluate((form, { username, password }) => {
        form.elements.username.value = username;
        form.elements.password.value = password;
        form.requestSubmit();
      }, person);
      await Promise.all([page.waitForEvent('load'), submit]);
      assert(!page.url().includes('/login/'), `Moodle did not accept the login of ${person.username}.`);
      signedIn = person;
    },
  };
  return moodle;
}

const idIn = (url) => new URL(url).searchParams.get('id');

/** Opens every folded part of a Moodle form. */
export async function unfoldForm(page) {
  await page.locator('.collapseexpand').first().click();
  for (const more of await page.locator('.moreless-toggler').all()) await more.click();
}

export async function setEditMode(moodle, on) {
  const toggle = moodle.page.getByLabel('Edit mode', { exact: true });
  if ((await toggle.isChecked()) !== on) await moodle.follow(toggle);
}

export async function createCourse(moodle, name) {
  const { page } = moodle;
  await moodle.visit('/course/edit.php');
  await page.locator('#id_fullname').fill(name);
  await page.locator('#id_shortname').fill(name);
  await moodle.follow(page.locator('#id_saveanddisplay'));
  assert.match(page.url(), /\/course\/view\.php/);
  return { name, id: idIn(page.url()) };
}

export async function deleteCourse(moodle, { id }) {
  await moodle.visit(`/course/delete.php?id=${id}`);
  await moodle.follow(button(moodle.page, 'Delete'));
  await moodle.page.getByText('has been completely deleted').waitFor();
}

/** Import copies a course's activities at once. "Copy course", and by default backup and restore, wait for cron. */
export async function importCourse(moodle, from, to) {
  await moodle.visit(`/backup/import.php?id=${to.id}&importid=${from.id}`);
  await moodle.follow(button(moodle.page, 'Jump to final step'));
  await moodle.page.getByText('Import complete').waitFor();
}

export function simulatedPerson(mark, lastname, role) {
  const username = `playproof-${mark}-${lastname.toLowerCase()}`;
  const password = `Aa1-${randomBytes(12).toString('hex')}`;
  return { username, password, lastname, role, name: `Simulated ${lastname}` };
}

/** Makes the accounts and enrols them in every course, through "Upload users". Gives their ids. */
export async function createPeople(moodle, people, courses) {
  const { page } = moodle;
  const rows = people.map(({ username, password, lastname, role }) => ({
    username,
    password,
    firstname: 'Simulated',
    lastname,
    email: `${username}@example.com`,
    ...Object.fromEntries(
      courses.flatMap(({ name }, i) => [
        [`course${i + 1}`, name],
        [`role${i + 1}`, role],
      ]),
    ),
  }));
  const buffer = Buffer.from(stringify(rows, { header: true }));
  await moodle.visit('/admin/tool/uploaduser/index.php');
  await page.locator('.fp-btn-choose').click();
  await page.locator('.fp-repo', { hasText: 'Upload a file' }).click();
  await page
    .locator('[name="repo_upload_file"]')
    .setInputFiles({ name: 'people.csv', mimeType: 'text/csv', buffer });
  await button(page, 'Upload this file').click();
  await page.getByRole('link', { name: 'people.csv' }).waitFor();
  await moodle.follow(page.locator('#id_submitbutton'));
  await moodle.follow(page.locator('#id_submitbutton'));
  return page.locator('#uuresults tr:has-text("New user") td.c2').allInnerTexts();
}

export async function deletePerson(moodle, id) {
  const sesskey = await moodle.page.evaluate(() => globalThis.M.cfg.sesskey);
  await moodle.visit(`/admin/user.php?delete=${id}&sesskey=${sesskey}`);
  await moodle.follow(button(moodle.page, 'Delete'));
  await moodle.page.getByText('Deleted user Simulated').waitFor();
}

/** What the grader report has for one student in one activity's column, such as `16.67`, or `-`. */
export async function gradeIn(moodle, course, title, student) {
  const { page } = moodle;
  await moodle.visit(`/grade/report/grader/index.php?id=${course.id}`);
  await setEditMode(moodle, false);
  const column = await page.locator('th.item', { hasText: title }).getAttribute('data-itemid');
  const row = page.locator('tr.userrow', { hasText: student.name });
  return row.locator(`td[data-itemid="${column}"] .gradevalue`).innerText();
}
