// The words and units for an outcome, a model and a term.
import type { AnalysisReply, Flow, ModelName } from '../../../shared/api';
import { PRIMARY_TESTS, type Effect, type Figure } from '../../../shared/stats';
import { subscaleIn, type Outcome } from '../../../shared/studies';
import { formatNumber, formatPercent } from './numbers';

export const list = new Intl.ListFormat('en-GB');
export const quoted = (name: string): string => `“${name}”`;

/** A level such as "On" says little without its factor, but "No hints" has it already. */
export const levelTitle = (factor: string, level: string): string =>
  level.toLowerCase().split(' ').includes(factor.toLowerCase()) ? level : `${factor}: ${level}`;

export interface Measure {
  title: string;
  /** This and the next are for the middle of a sentence. */
  name: string;
  covariate: string;
  /** What a learner needs, to be analysed. */
  both: string;
  /** Of a score or a difference, in points. */
  format(value: Figure): string;
  /** What follows a score. */
  unit: string;
  point: string;
}

export function measureOf(outcome: Outcome): Measure {
  const subscale = subscaleIn(outcome);
  if (subscale !== null)
    return {
      title: subscale,
      name: `the subscale ${quoted(subscale)}`,
      covariate: 'its score before',
      both: 'both scores',
      format: formatNumber,
      unit: '',
      point: 'A point is one step of the scale.',
    };
  const title = outcome === 'post' ? 'Post-test' : 'Retention test';
  return {
    title,
    name: `the ${title.toLowerCase()}`,
    covariate: 'the pre-test',
    both: outcome === 'post' ? 'both tests' : 'a pre-test and a retention test',
    format: formatPercent,
    unit: '%',
    point: 'A point is 1% of a test.',
  };
}

export const modelTitle = (model: ModelName): string =>
  model === 'ancova' ? 'Factorial ANCOVA' : PRIMARY_TESTS[model].title;

export const termTitle = (term: string): string => term.split(':').join(' × ');

/** Which means an effect takes from which. An interaction is a difference of such differences. `factors` names the levels' own. */
export function contrastOf({ levels }: Pick<Effect, 'levels'>, factors?: string[]): string {
  const [first, ...others] = levels.map((pair, i) =>
    pair.map((level) => quoted(factors ? levelTitle(factors[i]!, level) : level)),
  );
  return others.reduce(
    (inner, [one, other]) => `(${inner}) with ${one}, less the same with ${other}`,
    first!.join(' less '),
  );
}

/** Those with both tests are the analysed only if the primary outcome is the post-test. */
export function analysedRows({ flow, primary }: AnalysisReply): Record<string, (own: Flow) => number> {
  if (!primary || primary.outcome === 'post') return { Analysed: ({ analysed }) => analysed };
  return {
    'Have pre- and post-test': ({ analysed }) => analysed,
    'In the primary test': (own) => primary.analysed[flow.indexOf(own)]!.learner,
  };
}
