import { eventually } from './wait';

/**
 * Runs in every page. A test clicks faster than any finger, so the page would take many of its clicks for the
 * second half of a double tap. This stamps each press as coming a second later than it did. While `tapGapMs` is
 * set, a press comes just that long after the last release, however slow the machine is.
 */
export function paceTaps() {
  const stamps = new WeakMap();
  let [aheadMs, liftedAtMs] = [0, 0];
  Object.defineProperty(PointerEvent.prototype, 'timeStamp', {
    get() {
      if (stamps.has(this)) return stamps.get(this);
      const [nowMs, { tapGapMs }] = [performance.now(), globalThis];
      if (this.type === 'pointerdown') aheadMs = tapGapMs ? liftedAtMs + tapGapMs - nowMs : aheadMs + 1000;
      if (this.type === 'pointerup') liftedAtMs = nowMs + aheadMs;
      stamps.set(this, nowMs + aheadMs);
      return nowMs + aheadMs;
    },
  });
}

/**
 * Chromium gives the pointer to a frame in another process only once it has drawn that frame. Until then the page
 * around it gets every click, though Playwright finds the frame's buttons ready.
 */
export async function pointerReaches(frame) {
  const { x, y } = await (await frame.frameElement()).boundingBox();
  await eventually(async () => {
    await frame.page().mouse.move(x + 4, y + 4);
    if (!(await frame.evaluate(() => document.documentElement.matches(':hover'))))
      throw new Error('The pointer does not reach the frame.');
  });
}

/** The middle of something, in the page's own coordinates. */
export async function middleOf(locator) {
  await locator.hover();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps the first place, then each of the others `gapMs` after the last. `between` runs before each of those. */
export async function tapQuickly(
  page,
  frame,
  [first, ...others],
  { gapMs = 150, between = async () => {} } = {},
) {
  const touch = await frame.evaluate(() => navigator.maxTouchPoints > 0);
  const tap = ({ x, y }) => (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  const setGap = (tapGapMs) => frame.evaluate((gap) => void Object.assign(window, gap), { tapGapMs });
  await tap(first);
  await setGap(gapMs);
  for (const place of others) {
    await between();
    await tap(place);
  }
  await setGap(0);
}

/** Taps twice on one spot. With `next`, the second tap comes once that is on the screen. */
export async function doubleTap(page, frame, locator, next = null) {
  const place = await middleOf(locator);
  await tapQuickly(page, frame, [place, place], { between: async () => next?.waitFor() });
}
