import type { Settings } from '../../config/settings';
import { startServer } from '../start';

/** Starts the server, which then runs until the process is told to end. */
export async function serve(settings: Settings): ReturnType<typeof startServer> {
  const server = await startServer(settings);
  let stopping: Promise<void> | undefined;
  // npm passes Ctrl+C on as well, so the signal can come twice.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => (stopping ??= server.stop().finally(() => process.exit())));
  }
  return server;
}
