import { Command } from 'commander';
import { readSettings } from '../../config/settings';
import { packageVersion } from '../package-root';
import { startServer } from '../start';
import { doctorCommand } from './doctor';
import { platformCommand } from './platform';

async function start(): Promise<void> {
  const { link, stop } = await startServer(readSettings(process.env));
  let stopping: Promise<void> | undefined;
  // npm passes Ctrl+C on as well, so the signal can come twice.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => (stopping ??= stop().finally(() => process.exit())));
  }
  console.log(`Playproof is ready. Open ${link}`);
}

const program = new Command('playproof')
  .description('Maths and logic games for Canvas and Moodle')
  .version(packageVersion);
program.command('start').description('run the server').action(start);
program.addCommand(platformCommand()).addCommand(doctorCommand());

program.parseAsync().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
