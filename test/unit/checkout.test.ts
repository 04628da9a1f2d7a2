import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { packageRoot } from '../../server/base/package';
import { makeTempDir, removeDir } from '../support/database';
import { NODE_FLAGS } from '../support/tool';

const ENTRY = 'bin/playproof.js';
const read = (file, root = packageRoot) => readFileSync(path.join(root, file), 'utf8');

describe('on Windows', () => {
  let folder;
  beforeEach(async () => (folder = await makeTempDir()));
  afterEach(() => removeDir(folder));

  test('git checks out the entry point with LF', () => {
    const git = (...args) =>
      execFileSync('git', ['-c', 'core.autocrlf=true', ...args], { cwd: folder, stdio: 'pipe' });
    for (const file of ['.gitattributes', ENTRY])
      cpSync(path.join(packageRoot, file), path.join(folder, file));
    git('init');
    git('add', '.');
    rmSync(path.join(folder, ENTRY));
    git('checkout', '--', ENTRY);
    expect(read(ENTRY, folder)).toMatch(/^#![^\r]+$/);
  });

  test('the image mends an entry point that was checked out with CRLF', () => {
    mkdirSync(path.join(folder, 'bin'));
    writeFileSync(path.join(folder, ENTRY), "#!/usr/bin/env node\r\nconsole.log('runs');\r\n");
    const step = /^RUN (.*chmod.*)$/m.exec(read('Dockerfile'))[1];
    expect(String(execFileSync('sh', ['-c', `${step} && ${ENTRY}`], { cwd: folder }))).toBe('runs\n');
  });
});

test('under compose, commands run in a volume that their user owns', () => {
  const image = read('Dockerfile');
  const [folder, user] = [[...image.matchAll(/^WORKDIR (.*)$/gm)].at(-1)[1], /^USER (\d+)/m.exec(image)[1]];
  expect(image).toMatch(new RegExp(`^RUN install -d -o ${user} .* ${folder}$`, 'm'));
  expect(read('compose.yaml')).toContain(`volumes: [files:${folder}]`);
});

test.each(['Dockerfile', 'docs/deploy.md'])('%s gives Node the flags that npm start does', (file) => {
  expect(/NODE_OPTIONS=(.*)/.exec(read(file))[1].split(' ')).toEqual(NODE_FLAGS);
});

test('the manual and the messages give commands as they are typed in a clone', () => {
  const commands = readdirSync(path.join(packageRoot, 'server/cli')).flatMap((file) =>
    Array.from(read(`server/cli/${file}`).matchAll(/new Command\('(\w+)'\)/g), ([, name]) => name),
  );
  // Not after a path, and not in a container, where the service's name comes first and the command is on the PATH.
  const bare = new RegExp(`(?<!npx |/|playproof |compose.*)\\bplayproof (start|${commands.join('|')})\\b`);
  const files = ['client', 'config', 'docs', 'server', 'shared'].flatMap((top) =>
    readdirSync(path.join(packageRoot, top), { recursive: true }).map((file) => path.join(top, file)),
  );
  const lines = ['README.md', ...files.filter((file) => /\.(md|tsx?)$/.test(file))].flatMap((file) =>
    read(file)
      .split('\n')
      .map((line) => `${file}: ${line}`),
  );
  expect(commands).toContain('doctor');
  expect(lines.filter((line) => bare.test(line))).toEqual([]);
});

test('pages ask in one place whether a dialog is open', () => {
  const sources = readdirSync(path.join(packageRoot, 'client'), { recursive: true }).filter((file) =>
    /\.tsx?$/.test(file),
  );
  expect(sources.filter((file) => read(`client/${file}`).includes('dialog[open]'))).toEqual([
    path.join('ui', 'Dialog.tsx'),
  ]);
});
