import { snap } from '../support/browser';

/** Prints and counts steps. Each builds on the one before, so a failure skips the rest, except the clean-ups. */
export function createReport(page) {
  const counts = { passed: 0, failed: 0, skipped: 0 };
  const cleanUps = [];

  async function run(name, job) {
    try {
      await job();
      counts.passed++;
      console.log(`ok    ${name}`);
    } catch (error) {
      counts.failed++;
      console.log(`FAIL  ${name}\n      at ${page.url()}\n${error.stack.replace(/^/gm, '      ')}`);
      await snap(page, `failure-${counts.failed}`).catch(() => {});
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
