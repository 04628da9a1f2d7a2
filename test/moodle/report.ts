import { snap } from '../support/browser';

/** The start of what each frame or new window says, since Playproof's complaints appear there. */
async function framesText(page) {
  const frames = page.context().pages()[0] !== page ? page.frames() : page.mainFrame().childFrames();
  const texts = await Promise.all(frames.map((frame) => frame.evaluate('document.body.innerText')));
  return texts.map((text) => `frame: ${text.replace(/\s+/g, ' ').slice(0, 400)}`);
}

/** Prints and counts steps. Each builds on the one before, so a failure skips the rest, except the clean-ups. */
export function createReport(pages) {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  const cleanUps = [];

  async function run(name, job) {
    try {
      await job();
      counts.passed++;
      console.log(`ok    ${name}`);
    } catch (error) {
      counts.failed++;
      const details = [];
      for (const [i, page] of pages.flatMap((first) => first.context().pages()).entries()) {
        details.push(`page: ${page.url()}`, ...(await framesText(page).catch(() => [])));
        await snap(page, `failure-${counts.failed}-browser-${i + 1}`).catch(() => {});
      }
      console.log(`FAIL  ${name}\n${[...details, error.stack].join('\n').replace(/^/gm, '      ')}`);
    }
  }

  return {
    async step(name, job) {
      if (counts.failed === 0) return run(name, job);
      counts.skipped++;
      console.log(`skip  ${name}`);
    },
    atEnd: (name, job) => cleanUps.unshift([name, job]),
    async finish() {
      for (const [name, job] of cleanUps) await run(name, job);
      return counts;
    },
  };
}
