import { Log, type LogEntry } from './model';

/** An attempt's log in order, from the entry after `after`. It streams, so a long log takes little memory. */
export function entriesOf(attempt: string, after = 0): AsyncIterable<LogEntry> {
  return Log.find({ attempt, position: { $gt: after } })
    .sort({ position: 1 })
    .lean()
    .cursor();
}
