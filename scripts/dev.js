// Vite serves the pages' scripts with hot reload, and the server restarts when its own source changes.
import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

const vite = await createServer({ server: { host: '127.0.0.1' } });
await vite.listen();
const viteUrl = new URL(vite.resolvedUrls?.local[0] ?? '').origin;
vite.config.server.origin = viteUrl;

const tsx = fileURLToPath(import.meta.resolve('tsx/cli'));
const server = spawn(
  process.execPath,
  [tsx, 'watch', '--clear-screen=false', 'server/cli/main.ts', 'start'],
  {
    stdio: 'inherit',
    env: { ...process.env, PLAYPROOF_VITE_URL: viteUrl },
  },
);
server.on('exit', (code) => process.exit(code ?? 0));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill());
