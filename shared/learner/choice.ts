// Chooses what a learner is asked next. It reads only `chanceFor` and tallies, with + - * and /, so a browser and the
// server choose alike. Logs replay through it, so a change needs a new version of each game's rules.
import { sumOf } from '../lists';
import type { Random } from '../random';
import { prospectOf, type Candidate } from './prospect';
import { OVERALL_KEY, tallyIn } from './record';
import type { Learner } from './rows';
import { answersIn } from './tally';

/** The share of right answers is taken over the newest answers, and a few imagined ones at the usual share. */
const RATE = { usual: 0.82, answers: 20, imagined: 3 };
/** A learner's edge is how far their share right beats an average learner's. So many imagined answers have none. */
const EDGE_IMAGINED = 18;
/** The least chance of an item that is not begun. It is higher for the first few answers, and falls with the edge. */
const REACH = { chance: 0.6, moreAtFirst: 0.25, byEdge: 1.3 };
/** What a risk of a miss costs against a need. A learner who is `struggling` is not made to go back to a miss. */
const CAUTION = { least: 0.2, usual: 0.6, byShortfall: 12, byEdge: 5, struggling: 1.75 };
/** What each step of a puzzle costs. Shorter ones give more tries in the time, which a learner with an edge can spare. */
const STEP = { cost: 0.045, freeFromEdge: 0.12 };
/** So many other questions come before a fact is asked again. A miss is due after as many for each miss in a row. */
const GAP = 2;
/** A puzzle may be followed by another of its kind, up to so many in a row. */
const IN_A_ROW = 3;
/** Breaks near ties, so that two learners who are alike do not get the same questions in the same order. */
const LUCK = 0.03;

/** The candidate to ask next, of one or more: the one with most to teach, for the risk that the learner can bear now. */
export function chooseItem<One extends Candidate>(
  candidates: readonly One[],
  learner: Learner,
  random: Random,
): One {
  const last = learner.lately?.slice(-RATE.answers) ?? [];
  const shortfall =
    sumOf(last, ([, correct]) => RATE.usual - Number(correct)) / (last.length + RATE.imagined);
  const overall = tallyIn(learner.record, OVERALL_KEY);
  const edge = (overall.right - overall.expected) / (answersIn(overall) + EDGE_IMAGINED);
  const caution = Math.max(
    CAUTION.least,
    CAUTION.usual + CAUTION.byShortfall * shortfall - CAUTION.byEdge * edge,
  );
  const stepCost = STEP.cost * Math.max(0, 1 - edge / STEP.freeFromEdge);

  const all = candidates.map((candidate) => ({ candidate, ...prospectOf(candidate, learner) }));
  // The easiest item that is not begun is always within reach, so that there is a way on.
  const least = Math.min(
    REACH.chance + REACH.moreAtFirst / (1 + answersIn(overall)) - REACH.byEdge * edge,
    Math.max(...all.map(({ begun, chance }) => (begun ? 0 : chance))),
  );
  const open = all.filter(({ begun, chance }) => begun || chance >= least);
  const due = open.filter(
    ({ since, misses }) => caution < CAUTION.struggling && misses > 0 && since >= GAP * misses,
  );
  const rested = open.filter(({ candidate: { item, steps }, since }) =>
    steps ? last.slice(-IN_A_ROW).some(([name]) => name !== item) : since >= GAP,
  );
  // A fact waits longer after each further recall, or a few weak facts would go round and round.
  const spaced = rested.filter(
    ({ candidate, since, recalls }) => candidate.steps || since >= GAP * (recalls - 1),
  );
  return [due, spaced, rested, open.filter(({ since }) => since > 0), open]
    .find((some) => some.length > 0)!
    .map(({ candidate, need, risk }) => ({
      candidate,
      worth: need - caution * risk - stepCost * (candidate.steps ?? 0) + LUCK * random.next(),
    }))
    .reduce((best, other) => (other.worth > best.worth ? other : best)).candidate;
}
