import { log } from '../log';
import { repeat, type Stop } from '../repeat';
import { NewerFormatError, readableFormat } from './format';

const PAUSE_MS = 2000;

/** Stops this server, as a SIGTERM would, if a newer Playproof migrates the database under it. */
export function watchFormat(): Stop {
  return repeat('checking the format', PAUSE_MS, async () => {
    try {
      await readableFormat();
    } catch (error) {
      if (!(error instanceof NewerFormatError)) throw error;
      log.fatal(error.message);
      process.exitCode = 1;
      process.emit('SIGTERM', 'SIGTERM');
    }
  });
}
