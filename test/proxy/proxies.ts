// Each proxy runs the configuration that ships, with only its addresses and paths changed.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import which from 'which';
import { isListening } from '../../server/base/http/ports';
import { packageRoot } from '../../server/base/package';
import { makeTempDir, removeDir } from '../support/database';
import { eventually } from '../support/wait';

const readOwn = (file) => readFile(path.join(packageRoot, file), 'utf8');

async function nginx(folder, port, toolPort, certificates) {
  const secure = /```nginx\n(.*?)```/s
    .exec(await readOwn('docs/deploy.md'))[1]
    .replace('listen 443', `listen 127.0.0.1:${port}`)
    .replace('127.0.0.1:3000', `127.0.0.1:${toolPort}`)
    .replace('games.example.edu', 'localhost')
    .replace('/var/log/nginx', folder);
  const site = certificates
    ? secure.replaceAll('/etc/ssl/playproof', certificates)
    : secure.replace('ssl http2', 'reuseport').replaceAll(/ssl_.*/g, '');
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (use) => `${use}_temp_path ${use};`,
  );
  // Under root, nginx would give its workers a user who cannot write in the folder.
  const workers = `${process.getuid() === 0 ? 'user root;' : ''} worker_processes 2;`;
  const main = `daemon off; ${workers} pid nginx.pid; events { worker_connections 65536; } http { access_log off; ${temporary.join(' ')}\n${site} }`;
  await writeFile(path.join(folder, 'nginx.conf'), main);
  return { args: ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'] };
}

async function caddy(folder, port, toolPort, certificates) {
  const tls = certificates ? `tls ${certificates}/fullchain.pem ${certificates}/privkey.pem` : '';
  const site = (await readOwn('config/Caddyfile')).replace(
    'reverse_proxy',
    `bind 127.0.0.1\n${tls}\nreverse_proxy`,
  );
  await writeFile(path.join(folder, 'Caddyfile'), `{\nadmin off\nauto_https off\n}\n${site}`);
  const places = { XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  return {
    args: ['run'],
    env: {
      DOMAIN: certificates ? `localhost:${port}` : `http://:${port}`,
      UPSTREAM: `127.0.0.1:${toolPort}`,
      ...places,
    },
  };
}

/** Ends HTTPS on `port` with a folder of `certificates`, or else takes HTTP. Gives the function that stops it. */
export async function startProxy(name, port, toolPort, certificates) {
  const program = await which(name, { nothrow: true });
  if (!program) throw new Error(`Put ${name} on the PATH.`);
  const cwd = await makeTempDir();
  const { args, env } = await { nginx, caddy }[name](cwd, port, toolPort, certificates);
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  const exited = once(child, 'exit');
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  await eventually(async () => {
    if (!(await isListening(port))) throw new Error(`${name} is not listening:\n${output}`);
  });
  return async () => {
    child.kill();
    await exited;
    await removeDir(cwd);
  };
}
