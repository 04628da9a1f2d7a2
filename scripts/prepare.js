// Installs and builds whatever is missing or stale. It runs before any dependency is there, so it uses none.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Playproof needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  process.exit(1);
}

/** @param {string} entry @returns {string[]} */
function filesUnder(entry) {
  if (!statSync(entry).isDirectory()) return [entry];
  return readdirSync(entry).flatMap((name) => filesUnder(path.join(entry, name)));
}

/** @param {string} doing @param {string[]} inputs @param {string} stampFile @param {string} command */
function runIfStale(doing, inputs, stampFile, command) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  const stamp = hash.digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  console.error(`${doing}…`);
  try {
    // Standard output is kept for the command that follows, which may print JSON.
    execSync(command, { stdio: ['ignore', process.stderr, process.stderr] });
  } catch {
    console.error(`${doing} failed. The cause is in the output of "${command}" above.`);
    process.exit(1);
  }
  writeFileSync(stampFile, stamp);
}

runIfStale(
  'Installing',
  ['package-lock.json'],
  'node_modules/.playproof-stamp',
  'npm ci --include=dev --loglevel=error',
);
runIfStale(
  'Building',
  ['client', 'config', 'server', 'shared', 'package-lock.json', 'vite.config.js'],
  'dist/.stamp',
  'npm run --silent build',
);
