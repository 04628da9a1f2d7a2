import { execFileSync } from 'node:child_process';
import { runInNewContext } from 'node:vm';
import { packageRoot } from '../../server/base/package';

/** In a process of its own, as Jest cannot load Vite. */
function withPlainSpreads(code) {
  const program = `import { withPlainSpreads } from './scripts/plain-spreads.js';
    process.stdout.write(withPlainSpreads(process.argv[1]));`;
  const args = ['--input-type=module', '--eval', program, code];
  return execFileSync(process.execPath, args, { cwd: packageRoot, encoding: 'utf8' });
}

test('the server’s build changes only objects that begin with a spread, and no result', () => {
  const code = `
    const old = { a: 'ñ😀', b: 2 }, { ...rest } = old;
    JSON.stringify([{ ...{ ...old, c: 3 }, a: 4 }, { b: 5, ...rest }, [...'xy'], '{ ...text }']);`;
  const built = withPlainSpreads(code);
  expect(built).toBe(code.replace('{ ...{ ...old', '{ ...null, ...{ ...null, ...old'));
  expect(runInNewContext(built)).toBe(runInNewContext(code));
});
