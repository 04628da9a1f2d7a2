import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import which from 'which';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

function installedChromium() {
  const onPath = NAMES.map((name) => which.sync(name, { nothrow: true }));
  return [process.env.PLAYPROOF_CHROMIUM, ...onPath, MAC_CHROME, chromium.executablePath()].find(
    (file) => file && existsSync(file),
  );
}

/** One that is installed; else Debian's, where we may use apt; else Playwright's own download. */
export function findChromium() {
  if (!installedChromium()) {
    const mayUseApt = process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true });
    console.error('Installing Chromium…');
    execSync(
      mayUseApt
        ? 'apt-get update -qq && apt-get install -y -qq chromium'
        : 'npx playwright-core install chromium',
      {
        stdio: ['ignore', 'ignore', 'inherit'],
        env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
      },
    );
  }
  const program = installedChromium();
  if (!program)
    throw new Error('The browser tests need Chromium. Install it, or set PLAYPROOF_CHROMIUM to its path.');
  return program;
}
