import { closeEveryBrowser, openBrowser } from '../support/browser';
import { startLms, stopEveryLms } from '../support/lms';
import { withRig } from './load-rig';

/** Gives `measure` an LMS with the tool in it, and a page. */
export const withPage = (measure) =>
  withRig(async ({ tool, stops }) => {
    stops.push(stopEveryLms, closeEveryBrowser);
    return measure(await startLms(tool), (await openBrowser({ isolated: true })).page);
  });

/** The gaps between frames, in ms. The page runs the script `press` four times a second. */
export const frameGaps = (frame, seconds, press = 'null') =>
  frame.evaluate(`new Promise((resolve) => {
    const gaps = [];
    let presses = 0;
    const pressing = setInterval(() => ${press}, 250);
    requestAnimationFrame(function begin(first) {
      let last = first;
      requestAnimationFrame(function tick(now) {
        gaps.push(now - last);
        last = now;
        if (now - first < ${seconds * 1000}) return requestAnimationFrame(tick);
        clearInterval(pressing);
        resolve(gaps);
      });
    });
  })`);

export const perSecond = (gaps) => (1000 * gaps.length) / gaps.reduce((a, b) => a + b);
