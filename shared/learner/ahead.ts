import { OVERALL_KEY, itemKey, tallyIn } from './record';
import type { Learner } from './rows';
import { answersIn } from './tally';

/** So many of the newest answers must be right in a row. The share of all answers keeps out a lucky run. */
const AHEAD = { run: 5, share: 0.8 };

/**
 * Whether the next kind of maths need not wait for its time. Every answer of the run is to an item that was met before
 * it, so kinds still come one at a time. It goes by answers, as a few rehearsals make the model sure of any learner.
 * Logs replay through it, so a change needs a new version of each game's rules.
 */
export function isAhead({ lately = [], record }: Learner): boolean {
  const [run, overall] = [lately.slice(-AHEAD.run), tallyIn(record, OVERALL_KEY)];
  const isFamiliar = (item: string): boolean =>
    answersIn(tallyIn(record, itemKey(item))) > run.filter(([name]) => name === item).length;
  return (
    run.length === AHEAD.run &&
    run.every(([item, correct]) => correct && isFamiliar(item)) &&
    overall.right >= AHEAD.share * answersIn(overall)
  );
}
