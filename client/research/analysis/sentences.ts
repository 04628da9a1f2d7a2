import type { AnalysisReply } from '../../../shared/api';
import type { Assignment, Figure, GainsResult, Headline, ScoreAnalysis } from '../../../shared/stats';
import { USUAL_PLAN, primaryCautions, type Protocol } from '../../../shared/studies';
import { counted, formatShare } from '../../ui/format';
import { formatPercent, sayP } from './numbers';
import { list, measureOf, quoted, type Measure } from './outcomes';

/** With fewer in any condition, the page gives no verdict. The tables still show what can be worked out. */
export const LEAST_UNITS = { learner: 10, class: 3 };

const HIGH_DROP_OUT = 0.2;
const UNEVEN_DROP_OUT = 0.1;

const POST = measureOf('post');

export const evidence = (low: number, high: number, p: number, { format } = POST): string =>
  `95% CI ${format(low)} to ${format(high)}, ${sayP(p)}`;

/** Null once every condition has enough of what was assigned for a verdict. */
export function tooFewIn(unit: Assignment, units: number[], names: string[], { both } = POST): string | null {
  if (Math.min(...units) >= LEAST_UNITS[unit]) return null;
  const needs = `needs ${LEAST_UNITS[unit]} ${unit === 'class' ? 'classes' : 'learners'} with ${both}`;
  const has = list.format(units.map((count, i) => `${count} in ${quoted(names[i]!)}`));
  return `There is too little data to say: ${
    units.length === 1
      ? `the test ${needs}, and has ${units[0]}`
      : `each condition ${needs}, and there are ${has}`
  }.`;
}

type Difference = Record<'estimate' | 'ciLow' | 'ciHigh' | 'p', number>;

/** Of two. `estimate` is the first less the second, and keeps its sign. */
export function comparisonOf(
  names: string[],
  { estimate, ciLow, ciHigh, p }: Difference,
  measure = POST,
): string {
  const [first, second] = names.map(quoted);
  const signed = measure.format(estimate);
  const lower = signed.startsWith('−');
  const basis = `${lower ? `difference ${signed}, ` : ''}${evidence(ciLow, ciHigh, p, measure)}`;
  const said = `${first} scored ${measure.format(Math.abs(estimate))} points ${lower ? 'lower' : 'higher'} than ${second} on ${measure.name}, allowing for ${measure.covariate}`;
  return p < 0.05
    ? `${said} (${basis}).`
    : `There is no clear difference: ${said}, which could be chance (${basis}).`;
}

/** The leader comes first, so the difference and its interval are turned round with the names. */
function leadOf(names: string[], difference: Difference): string {
  const { estimate, ciLow, ciHigh, p } = difference;
  return estimate < 0
    ? comparisonOf([...names].reverse(), { estimate: -estimate, ciLow: -ciHigh, ciHigh: -ciLow, p })
    : comparisonOf(names, difference);
}

/** Of three or more, which are `what`. */
export function spreadOf(
  what: string,
  names: string[],
  means: Figure[],
  p: number,
  measure: Measure,
): string {
  const each = list.format(
    means.map((mean, i) => `${measure.format(mean)}${measure.unit} in ${quoted(names[i]!)}`),
  );
  return `Allowing for ${measure.covariate}, the ${what} ${p < 0.05 ? 'differ' : 'do not clearly differ'} on ${measure.name}: ${each} (${sayP(p)}).`;
}

/** With several classes the interval is class-clustered. No sentence here names a cause. */
function changeIn(gains: GainsResult): string {
  const { n, meanGain } = gains;
  const tooFew = tooFewIn('learner', [n], ['']);
  if (tooFew) return tooFew;
  const { ciLow, ciHigh, p } = gains.clustered ?? gains;
  if (p === null)
    return `Scores changed by ${formatPercent(meanGain)} points, but vary too little for a test.`;
  const basis = evidence(ciLow!, ciHigh!, p);
  return p < 0.05
    ? `Scores ${meanGain! > 0 ? 'rose' : 'fell'} by ${formatPercent(Math.abs(meanGain!))} points from pre-test to post-test (${basis}).`
    : `There is no clear change from pre-test to post-test: ${formatPercent(meanGain)} points (${basis}).`;
}

function differenceIn(headline: Headline, names: string[]): string {
  const { unit, units, p, adjustedDiff, adjustedMeans, ciLow, ciHigh } = headline;
  const tooFew = tooFewIn(unit, units, names);
  if (tooFew) return tooFew;
  if (p === null) return 'The scores vary too little for the conditions to be compared.';
  return adjustedDiff === null
    ? spreadOf('conditions', names, adjustedMeans, p, POST)
    : leadOf(names, { estimate: adjustedDiff, ciLow: ciLow!, ciHigh: ciHigh!, p });
}

/** The result in one sentence, where the protocol names no primary test. */
export function headlineOf({ headline, overall, groups }: ScoreAnalysis): string {
  if (overall.n === 0) return 'Nobody has taken both tests yet, so there is no result.';
  return headline
    ? differenceIn(
        headline,
        groups.map(({ name }) => name),
      )
    : changeIn(overall);
}

/** Which test the sentence comes from, and on whom it rests. */
export function basisOf({ headline, overall }: ScoreAnalysis): string {
  const learners = `${counted(overall.n, 'learner')} with both tests`;
  const test = !headline
    ? `A paired t test${overall.clustered ? ' with class-clustered errors' : ''}, on ${learners}.`
    : headline.unit === 'class'
      ? `ANCOVA of post-test on pre-test and condition as assigned, on the class means of ${learners}.`
      : `ANCOVA of post-test on pre-test and condition as assigned, on ${learners}.`;
  return `${test} A point is 1% of a test.`;
}

/** What a careful reader would want to know beside the headline. */
export function cautionsOf(
  { flow, scores, volunteers, primary }: AnalysisReply,
  closed: boolean,
  protocol?: Protocol,
): string[] {
  if ((primary ?? scores.overall).n === 0) return [];
  const dropOuts = flow.map(({ dropOut, assigned }, i) =>
    primary && assigned > 0 ? (assigned - primary.analysed[i]!.learner) / assigned : dropOut.proportion,
  );
  const lost = dropOuts.filter((share) => share !== null);
  const [classes, plan] = [primary?.clusters ?? 0, protocol?.plan];
  const [least, most] = [Math.min(...lost), Math.max(...lost)];
  const deviated = flow.reduce((sum, own) => sum + own.deviated, 0);
  const shares = list.format(
    dropOuts.map((share, i) => `${formatShare(share)} of ${quoted(scores.groups[i]!.name)}`),
  );
  return [
    !scores.headline && 'With one condition, this does not show what caused any change.',
    !closed &&
      'Enrolment is open. Stopping a study because its result looks good makes a false finding more likely.',
    (most > HIGH_DROP_OUT || most - least > UNEVEN_DROP_OUT) &&
      `Drop-out could bias this: ${shares} withdrew or lack a ${primary?.outcome.startsWith('subscale') ? 'score' : 'test'}.`,
    // They go by the classes that there are, and not by those that were planned.
    ...(protocol?.primary
      ? primaryCautions({ ...protocol, plan: { ...USUAL_PLAN, classes } }, protocol.primary)
      : []),
    plan !== undefined &&
      classes < plan.classes &&
      `The primary test has ${classes} of the ${plan.classes} classes that were planned.`,
    deviated > 0 &&
      `${counted(deviated, 'participant')} had a deviation from the protocol, and still ${deviated === 1 ? 'counts' : 'count'} as assigned.`,
    volunteers > 0 && `The study includes ${counted(volunteers, 'volunteer')} from the playtest link.`,
  ].filter((caution) => caution !== false);
}
