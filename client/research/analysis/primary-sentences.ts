import type { AnalysisReply, PrimaryAnalysis } from '../../../shared/api';
import { sumOf } from '../../../shared/lists';
import { PRIMARY_TESTS, type Term } from '../../../shared/stats';
import { hasTests, type Protocol } from '../../../shared/studies';
import { counted } from '../../ui/format';
import { formatNumber, formatStatistic, sayP, withInterval } from './numbers';
import {
  contrastOf,
  levelTitle,
  list,
  measureOf,
  modelTitle,
  quoted,
  termTitle,
  type Measure,
} from './outcomes';
import { basisOf, comparisonOf, evidence, headlineOf, spreadOf, tooFewIn } from './sentences';

function changeIn({ effects, p }: Term, measure: Measure): string {
  const { estimate, ciLow, ciHigh } = effects[0]!;
  const basis = evidence(ciLow, ciHigh, p, measure);
  const between = `from ${measure.covariate} to ${measure.name}`;
  const span = measure.unit ? between : `on ${measure.name}`;
  return p < 0.05
    ? `Scores ${estimate > 0 ? 'rose' : 'fell'} by ${measure.format(Math.abs(estimate))} points ${span} (${basis}).`
    : `There is no clear change ${span}: ${measure.format(estimate)} points (${basis}).`;
}

/** Gives the two differences that the effect is the difference of, so that its sign can be checked by eye. */
function interactionIn({ factors, effects, means, p }: Term, measure: Measure): string {
  const verdict = `There is ${p < 0.05 ? 'an' : 'no clear'} interaction of ${list.format(factors)} on ${measure.name}, allowing for ${measure.covariate}`;
  if (effects.length > 1) return `${verdict} (${sayP(p)}).`;
  const { levels, estimate, ciLow, ciHigh } = effects[0]!;
  const inner = levels.slice(0, -1);
  const signOf = (cell: string[]): number => (-1) ** inner.filter(([, less], i) => cell[i] === less).length;
  const [first, second] = levels.at(-1)!.map((level) => {
    const cells = means.filter((mean) => mean.levels.at(-1) === level);
    const difference = sumOf(cells, (mean) => signOf(mean.levels) * mean.estimate);
    return `${measure.format(difference)} points with ${quoted(levelTitle(factors.at(-1)!, level))}`;
  });
  return `${verdict}: the difference ${contrastOf({ levels: inner }, factors)} is ${first} and ${second}. The interaction is the first less the second: ${measure.format(estimate)} points (${evidence(ciLow, ciHigh, p, measure)}).`;
}

function tooFewFor(
  { assignment, conditions }: Protocol,
  { test, outcome, analysed }: PrimaryAnalysis,
): string | null {
  const unit = PRIMARY_TESTS[test].compares ? assignment : 'learner';
  const names = conditions.map(({ name }) => name);
  return tooFewIn(
    unit,
    analysed.map((own) => own[unit]),
    names,
    measureOf(outcome),
  );
}

function verdictOf(protocol: Protocol, result: PrimaryAnalysis): string {
  const { outcome, n, primary: term, whyNoTerms } = result;
  const measure = measureOf(outcome);
  if (n === 0) return `Nobody has ${measure.both} yet, so there is no result.`;
  const tooFew = tooFewFor(protocol, result);
  if (tooFew) return tooFew;
  if (!term) return `The primary test cannot be run. ${whyNoTerms}`;
  const { factors, effects, means, p } = term;
  if (factors.length === 0) return changeIn(term, measure);
  if (factors.length > 1) return interactionIn(term, measure);
  const names = means.map(({ levels: [level] }) =>
    protocol.factors ? levelTitle(factors[0]!, level!) : level!,
  );
  if (effects.length === 1) return comparisonOf(names, effects[0]!, measure);
  const estimates = means.map(({ estimate }) => estimate);
  return spreadOf(protocol.factors ? `levels of ${factors[0]}` : 'conditions', names, estimates, p, measure);
}

function primaryBasisOf(protocol: Protocol, result: PrimaryAnalysis): string {
  const { factors = [], primary } = protocol;
  const { test, outcome, n, clusters } = result;
  const term = tooFewFor(protocol, result) ? null : result.primary;
  const measure = measureOf(outcome);
  const others = factors.map(({ name }) => name).filter((name) => !primary!.term.split(':').includes(name));
  const of = factors.length > 0 ? `, for ${termTitle(primary!.term)}` : '';
  const averaged = others.length > 0 ? ` averaged over ${list.format(others)}` : '';
  const classes = `${clusters} ${clusters === 1 ? 'class' : 'classes'}`;
  const [effect, another] = term?.effects ?? [];
  const size =
    effect && !another ? `, d = ${withInterval(effect.d, effect.dCiLow, effect.dCiHigh, formatNumber)}` : '';
  const statistic = term ? ` ${formatStatistic('F', term.F, term.df1, term.df2)}${size}.` : '';
  return `The protocol’s primary test: ${modelTitle(test)}${of}${averaged}, on ${counted(n, 'learner')} with ${measure.both} in ${classes}, as assigned.${statistic} ${measure.point}`;
}

/** The study's result in one sentence, and what that rests on, if anyone can be analysed yet. */
export function findingOf(
  protocol: Protocol,
  { primary, scores }: Pick<AnalysisReply, 'primary' | 'scores'>,
): { sentence: string; basis: string | null } {
  if (primary)
    return {
      sentence: verdictOf(protocol, primary),
      basis: primary.n > 0 ? primaryBasisOf(protocol, primary) : null,
    };
  if (!hasTests(protocol))
    return { sentence: 'This study has no tests. See its curves, its survey and its export.', basis: null };
  return { sentence: headlineOf(scores), basis: scores.overall.n > 0 ? basisOf(scores) : null };
}
