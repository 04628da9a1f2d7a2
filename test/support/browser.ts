import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { chromium } from 'playwright-core';
import { findChromium } from './chromium';
import { makeTempDir, removeDir } from './database';
import { MODES, endlessAnimations, layoutProblems } from './modes';
import { removeNewerApis } from './oldest-browser';
import { paceTaps, pointerReaches } from './taps';

export const SIZES = {
  phone: { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true },
  // A frame from another site sees Chromium's own screen, and not the one that is emulated.
  sideways: {
    viewport: { width: 740, height: 360 },
    hasTouch: true,
    isMobile: true,
    args: ['--screen-info={740x360}'],
  },
  frame: { viewport: { width: 770, height: 698 } },
  // A browser at 200% lays out a 1280 × 720 window as 640 × 360.
  zoomed: { viewport: { width: 640, height: 360 }, deviceScaleFactor: 2 },
  desktop: { viewport: { width: 1280, height: 880 } },
};

const BLOCK = 2;
/**
 * It replaces Playwright's own list, which turns off the partitioned storage that every real Chromium has.
 * The address bar's popups and a spare process, which no test sees, would cost a second of processor time at every start.
 */
const DISABLED_FEATURES =
  'HttpsUpgrades,MediaRouter,PaintHolding,OptimizationHints,NetworkTimeServiceQuerying,PreconnectToSearch,SuppressFullscreenFromUnfocusedView,WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess';
const open = [];
/** The Chromiums that a test file's tests share, by how they were started. */
const shared = new Map();
const isolatedContexts = new WeakSet();

/** Gives the first context of a Chromium with a profile of its own, and the function that removes both. */
async function startChromium(cookies, args, options = {}) {
  const profileDir = await makeTempDir();
  const exceptions = cookies === 'none' ? { cookies: { 'localhost,127.0.0.1': { setting: BLOCK } } } : {};
  await mkdir(path.join(profileDir, 'Default'));
  await writeFile(
    path.join(profileDir, 'Default/Preferences'),
    JSON.stringify({ profile: { cookie_controls_mode: 1, content_settings: { exceptions } } }),
  );
  const context = await chromium.launchPersistentContext(profileDir, {
    executablePath: findChromium(),
    args: [`--disable-features=${DISABLED_FEATURES}`, ...args],
    ...options,
  });
  return { context, close: () => context.close().then(() => removeDir(profileDir)) };
}

/** A private window has the profile's settings, and cookies, storage and a cache of its own. */
async function openPrivateWindow(cookies, args, options) {
  const key = JSON.stringify([cookies, args]);
  if (!shared.has(key)) shared.set(key, startChromium(cookies, ['--disable-site-isolation-trials', ...args]));
  const context = await (await shared.get(key)).context.browser().newContext(options);
  await context.newPage();
  return { context, close: () => context.close() };
}

globalThis.afterAll?.(async () => {
  await closeEveryBrowser();
  for (const started of shared.values()) await (await started).close();
});

/**
 * A real Chromium whose own settings block third-party cookies. `cookies: 'none'` also denies the tool
 * partitioned cookies and storage while it is framed. Script errors and policy violations go to `errors`.
 * With `oldest` it has only the APIs of Safari 15.4. PLAYPROOF_OLDEST_BROWSER asks that of every test.
 * It is a private window whose frames share their page's process, as on a phone. That is quicker, and a click just
 * after a resize cannot go by the frame's old place. An `isolated` one is a whole Chromium, with a process for each site.
 */
export async function openBrowser({
  size = 'frame',
  cookies = 'partitioned',
  oldest = Boolean(process.env.PLAYPROOF_OLDEST_BROWSER),
  isolated = false,
  ...options
} = {}) {
  const { args = [], ...screen } = SIZES[size];
  const start = isolated ? startChromium : openPrivateWindow;
  const { context, close } = await start(cookies, args, { ...screen, ...options });
  open.push(close);
  if (isolated) isolatedContexts.add(context);
  context.setDefaultTimeout(30_000);
  if (oldest) await removeNewerApis(context);
  await context.addInitScript(paceTaps);
  const errors = [];
  const note = (text) => [errors, globalThis.pageErrors].forEach((list) => list?.push(text));
  context.on('weberror', (error) => note(String(error.error().stack)));
  context.on('console', (message) => {
    if (message.type() === 'error' && !/Failed to load resource|autofocusing/.test(message.text()))
      note(message.text());
  });
  return { context, page: context.pages()[0], errors };
}

export function closeEveryBrowser() {
  return Promise.all(open.splice(0).map((close) => close()));
}

/** The tool's frame in an LMS page, once the launch has ended on the app. It is 578 px tall on a phone held upright or in a small window. */
export async function toolFrame(page) {
  if (page.viewportSize().width < 1000 && page.viewportSize().width !== SIZES.sideways.viewport.width) {
    await page
      .locator('#tool')
      .evaluate((element) => element.style.setProperty('height', '578px', 'important'));
  }
  await page.frameLocator('#tool').locator('#app > *').first().waitFor({ state: 'attached' });
  const frame = await (await page.locator('#tool').elementHandle()).contentFrame();
  if (isolatedContexts.has(page.context())) await pointerReaches(frame);
  return frame;
}

export const activityUrl = ({ lms, course, link }, userId) =>
  `${lms.base}/courses/${course._id}/links/${link._id}?as=${userId}`;

export async function openActivity(page, activity, userId) {
  await page.goto(activityUrl(activity, userId));
  return toolFrame(page);
}

/** Reloads the tool's frame alone. */
export const reload = (frame) =>
  Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });

export async function downloadBy(page, press) {
  const [download] = await Promise.all([page.waitForEvent('download'), press()]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Has the page send at once the moves that it is gathering. A send that has failed keeps its own wait. */
export const sendNow = (frame) =>
  frame.evaluate(() => {
    if (document.querySelector('.save-mark[data-status="saving"]')) dispatchEvent(new Event('online'));
  });

export async function saved(frame) {
  await sendNow(frame);
  await frame.locator('.save-mark[data-status="saved"]').waitFor();
}

/** With PLAYPROOF_SCREENSHOTS set to a folder, saves a picture of the tool's frame there, or of the whole page. */
export async function snap(page, name, settleMs = 1600) {
  const folder = process.env.PLAYPROOF_SCREENSHOTS;
  if (!folder) return;
  await page.waitForTimeout(settleMs);
  const framed =
    (await page.locator('#tool').count()) > 0 && page.viewportSize().height > SIZES.zoomed.viewport.height;
  const subject = framed ? page.locator('#tool') : page;
  await subject.screenshot({ path: path.join(folder, `${name}-${page.viewportSize().width}.png`) });
}

/** How many pixels a learner would have to scroll, down or across, to see the whole screen. */
export function overflowOf(frame) {
  return frame.evaluate(() =>
    Math.max(
      ...[
        document.documentElement,
        ...document.querySelectorAll('.shell-main, .shell-main > *, dialog[open]'),
      ]
        .filter((box) => getComputedStyle(box).overflow !== 'hidden')
        .flatMap((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]),
    ),
  );
}

/** What axe-core finds against WCAG 2.2 AA, once entrance animations have ended. */
export async function accessibilityProblems(frame) {
  if (!(await frame.evaluate(() => 'axe' in globalThis))) await frame.evaluate(require('axe-core').source);
  return frame.evaluate(async () => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
    }
    const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
    // With forced colours axe reads the page's text colours against the user's background.
    const rules = { 'color-contrast': { enabled: !matchMedia('(forced-colors: active)').matches } };
    const { violations } = await globalThis.axe.run({ runOnly, rules, resultTypes: ['violations'] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  });
}

/** What goes wrong at 320 px, at 200% zoom, with spaced text, in forced colours and with reduced motion. */
async function problemsInModes(page, frame, name) {
  const problems = [];
  for (const [mode, enter] of Object.entries(MODES)) {
    const leave = await enter({ page, frame });
    const found = await layoutProblems(frame);
    if (mode === 'still') found.push(...(await endlessAnimations(frame)));
    else await snap(page, `${name}-${mode}`, 300);
    problems.push(...found.map((problem) => `${mode}: ${problem}`));
    await leave();
  }
  return [...(await layoutProblems(frame)), ...problems];
}

/**
 * Saves a picture if asked to, and checks that the screen is accessible and, unless it `scrolls`, fits.
 * With `modes` it also checks the screen in each of `MODES`. PLAYPROOF_EVERY_MODE asks that of every screen.
 */
export async function expectGoodScreen(page, frame, name, options = {}) {
  const { scrolls = false, modes = Boolean(process.env.PLAYPROOF_EVERY_MODE) } = options;
  await snap(page, name);
  expect([name, await accessibilityProblems(frame)]).toEqual([name, []]);
  if (!scrolls) expect([name, await overflowOf(frame)]).toEqual([name, 0]);
  if (modes) expect([name, await problemsInModes(page, frame, name)]).toEqual([name, []]);
}
