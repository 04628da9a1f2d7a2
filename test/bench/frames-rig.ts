import mongoose from 'mongoose';
import { closeEveryBrowser, openBrowser } from '../support/browser';
import { startTestDatabase } from '../support/database';
import { startLms, stopEveryLms } from '../support/lms';
import { startTool } from '../support/tool';

/** Gives `measure` an LMS with the tool in it, and a page. */
export async function withPage(measure) {
  const removeDatabase = await startTestDatabase();
  const tool = await startTool();
  try {
    await tool.connect();
    return await measure(await startLms(tool), (await openBrowser({ isolated: true })).page);
  } finally {
    await Promise.all([closeEveryBrowser(), stopEveryLms(), tool.stop(), mongoose.disconnect()]);
    await removeDatabase();
  }
}

/** The gaps between frames, in ms, from the shortest. The page runs the script `press` four times a second. */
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
        resolve(gaps.sort((a, b) => a - b));
      });
    });
  })`);

export const perSecond = (gaps) => (1000 * gaps.length) / gaps.reduce((a, b) => a + b);
export const p99 = (gaps) => gaps[Math.floor(gaps.length * 0.99)];
