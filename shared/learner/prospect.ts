import { retentionOf } from './model';
import { itemKey, tallyIn, type ModelItem } from './record';
import { chanceFor, type Learner } from './rows';

/** What a game may ask. */
export interface Candidate extends ModelItem {
  /** About how many moves it takes. Given only for a short puzzle that is another each time that its item is asked. */
  steps?: number;
}

/** How a learner stands with one item, for choosing the next. */
export interface Prospect {
  chance: number;
  /** How many other answers have come since its last. Infinity if it is not among the learner's newest. */
  since: number;
  /** How many of its newest answers in a row were wrong. */
  misses: number;
  /** How often since its last miss it has been right straight after another item, among the newest answers. */
  recalls: number;
  /** It was once got right, or is among the newest answers. */
  begun: boolean;
  /** How much there is still to learn in it, from 0 to 1. */
  need: number;
  /** The chance of a miss, less what is fresh in the mind. The model forgets over days, and not over minutes. */
  risk: number;
}

/**
 * The model predicts the next answer, so a few rehearsals satisfy it. Need is its odds of a miss, multiplied for each
 * miss so far, and halved by so many right answers. Further ones count for more and more.
 */
const NEED = { odds: 8, eachMiss: 2.25, halfAfter: 8 };
/** What was never missed is spared this share of its need, until that fades. A puzzle is not, as the next is another. */
const NEVER_MISSED = 0.5;
/** Meeting an item takes away this share of the risk, and half as much after so many other questions. */
const FRESH = { fact: 1, puzzle: 0.3, halfAfter: 3 };

export function prospectOf(item: Candidate, learner: Learner): Prospect {
  const { lately = [], record } = learner;
  let [since, misses, recalls] = [Infinity, 0, 0];
  lately.forEach(([name, correct], i) => {
    if (name !== item.item) return;
    [since, misses] = [lately.length - 1 - i, correct ? 0 : misses + 1];
    if (!correct) recalls = 0;
    else if (lately[i - 1]?.[0] !== name) recalls++;
  });
  const tally = tallyIn(record, itemKey(item.item));
  const retention = retentionOf(tally, learner.atMs);
  const chance = chanceFor(learner, item);
  const practice = (tally.right * retention) / NEED.halfAfter;
  const lack = (1 - chance) * NEED.odds * (1 + NEED.eachMiss * tally.wrong);
  const spared = !item.steps && tally.right > 0 && tally.wrong === 0 ? NEVER_MISSED * retention : 0;
  return {
    chance,
    since,
    misses,
    recalls,
    begun: tally.right > 0 || since < Infinity,
    need: ((1 - spared) * lack) / (lack + chance * (1 + practice * practice)),
    risk: (1 - chance) * (1 - (item.steps ? FRESH.puzzle : FRESH.fact) / (1 + since / FRESH.halfAfter)),
  };
}
