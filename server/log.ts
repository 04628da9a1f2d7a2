import { pino } from 'pino';

/** JSON lines on standard error. Never give it a token or a name. */
export const log = pino({ base: undefined }, process.stderr);

/** Only what is safe to log: drivers attach whole documents to their errors. */
export function describeError(error: unknown): { error: string; stack?: string } {
  return error instanceof Error ? { error: error.message, stack: error.stack } : { error: String(error) };
}
