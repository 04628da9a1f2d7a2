import type { VNode } from 'preact';
import type { JudgedTerm, ModelFamily, OutcomeFit } from '../../../shared/api';
import type { Effect } from '../../../shared/stats';
import type { Outcome } from '../../../shared/studies';
import { NONE, counted } from '../../ui/format';
import { NothingYet, TableCard, type SectionProps } from './Cards';
import { InteractionPlot } from './InteractionPlot';
import { formatNumber, formatP, formatStatistic, withInterval } from './numbers';
import { contrastOf, measureOf, modelTitle, termTitle, type Measure } from './outcomes';

const EFFECT_HEADINGS = ['Effect [95% CI]', 'd [95% CI]'];

const effectCells = (effect: Effect, { format }: Measure): string[] => [
  withInterval(effect.estimate, effect.ciLow, effect.ciHigh, format),
  withInterval(effect.d, effect.dCiLow, effect.dCiHigh, formatNumber),
];

function termRow(term: JudgedTerm, measure: Measure): string[] {
  const { factors, effects, F, df1, df2, p, pHolm, exploratory } = term;
  const only = effects.length === 1 ? effects[0] : undefined;
  const contrast = only && factors.length > 0 ? `, ${contrastOf(only)}` : '';
  return [
    `${measure.title}: ${termTitle(term.term)}${contrast}`,
    exploratory ? 'Exploratory' : 'Primary',
    ...(only ? effectCells(only, measure) : [NONE, NONE]),
    formatStatistic('F', F, df1, df2),
    formatP(p),
    formatP(pHolm),
  ];
}

/** On whom a fit rests and how its variance divides, or why there is none. */
function describeFit({ model }: ModelFamily, fit: OutcomeFit): string {
  const { title, format } = measureOf(fit.outcome);
  if (fit.whyNoTerms) return `${title}: the model cannot be fitted. ${fit.whyNoTerms}`;
  const who = `${title}: ${counted(fit.n, 'learner')}`;
  if (model !== 'mixed') return `${who}${(fit.clusters ?? 0) > 1 ? ` in ${fit.clusters} classes` : ''}.`;
  if (fit.sdCluster === null) return `${who} in one class, so there is no intercept for classes to fit.`;
  return `${who} in ${fit.clusters} classes; SD ${format(fit.sdCluster)} between classes and ${format(fit.sdResidual)} within, ICC ${formatNumber(fit.icc)}.`;
}

function Pairs({ family, fit, term }: { family: ModelFamily; fit: OutcomeFit; term: JudgedTerm }): VNode {
  const measure = measureOf(fit.outcome);
  return (
    <TableCard
      title={`${measure.title}: ${termTitle(term.term)}, pair by pair. ${modelTitle(family.model)} (exploratory)`}
      headings={['Comparison', ...EFFECT_HEADINGS, 'Statistic', 'p', 'Holm’s p']}
      rows={term.effects.map((effect) => [
        contrastOf(effect),
        ...effectCells(effect, measure),
        formatStatistic('t', effect.t, effect.df),
        formatP(effect.p),
        formatP(effect.pHolm),
      ])}
    >
      Holm’s p corrects for these {term.effects.length} comparisons. The intervals are not corrected.
    </TableCard>
  );
}

export function Family({ family }: { family: ModelFamily }): VNode {
  const { model, fits } = family;
  const terms = fits.flatMap((fit) => fit.terms.map((term) => ({ fit, term })));
  const described = fits.map((fit) => describeFit(family, fit)).join(' ');
  if (terms.length === 0)
    return (
      <NothingYet>
        <b>{modelTitle(model)}.</b> {described}
      </NothingYet>
    );
  const explored = terms.filter(({ term }) => term.exploratory).length;
  const notes = [
    described,
    `An effect is in points, which on a test are percent. d and its interval are the effect’s, divided by ${
      model === 'gain'
        ? 'the mean of the earlier score’s SD and the outcome’s'
        : 'the outcome’s SD, pooled within conditions and unadjusted'
    }.`,
    model === 'mixed' && 'The fit is by REML, with Satterthwaite’s degrees of freedom.',
    model === 'ancova' && 'This model ignores classes.',
    explored > 1 &&
      `Holm’s p corrects for the table’s ${explored} exploratory tests. The intervals are not corrected.`,
  ];
  return (
    <>
      <TableCard
        title={modelTitle(model)}
        headings={['Term', 'Role', ...EFFECT_HEADINGS, 'Statistic', 'p', 'Holm’s p']}
        rows={terms.map(({ fit, term }) => termRow(term, measureOf(fit.outcome)))}
      >
        {notes.filter(Boolean).join(' ')}
      </TableCard>
      {terms.map(
        ({ fit, term }, i) =>
          term.effects.length > 1 && <Pairs key={i} family={family} fit={fit} term={term} />,
      )}
    </>
  );
}

/** One for each outcome: from the primary test's model, or else the mixed one, or else any that could be fitted. */
export function Plots({
  study: { protocol },
  data: { models },
  only = () => true,
}: SectionProps & { only?(outcome: Outcome): boolean }): VNode {
  const wanted = protocol.primary?.test ?? 'mixed';
  const families = [...models.filter(({ model }) => model === wanted), ...models];
  return (
    <div class="chart-grid">
      {models[0]!.fits.map(({ outcome }, i) => {
        const family = families.find(({ fits }) => fits[i]!.cells.length > 0);
        return (
          family &&
          only(outcome) && (
            <InteractionPlot key={outcome} protocol={protocol} model={family.model} fit={family.fits[i]!} />
          )
        );
      })}
    </div>
  );
}

export function Models(props: SectionProps): VNode {
  const { models } = props.data;
  if (models[0]!.fits.length === 0)
    return <NothingYet>A model needs something that is measured both before and after.</NothingYet>;
  return (
    <>
      <Plots {...props} />
      {models.map((family) => (
        <Family key={family.model} family={family} />
      ))}
    </>
  );
}
