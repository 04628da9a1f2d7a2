import { formatNumber, formatPercent } from '../../client/research/analysis/numbers';
import { analysedRows } from '../../client/research/analysis/outcomes';
import { limitsOf } from '../../client/research/analysis/paper/prose';
import { findingOf } from '../../client/research/analysis/primary-sentences';
import { cautionsOf } from '../../client/research/analysis/sentences';
import { modelsOf } from '../../server/features/research/analysis/models';
import { holm } from '../../shared/stats';

const factor = (name, ...levels) => ({ name, levels: levels.map((level) => ({ name: level })) });
const FACTORS = [factor('hints', 'On', 'Off'), factor('feedback', 'Explained', 'Bare')];
const ITEM = { kind: 'scale', options: Array(7).fill(''), when: 'both', subscale: 'Joy' };

/** `gains` has each cell's. The noise is balanced at each pre-test score, so effects are differences of those. */
function analyse(gains, primary, { size = 12, classOf = (_, i) => i >> 2, ...changes } = {}) {
  const protocol = {
    conditions: gains.map((_, i) => ({ name: 'ABCD'[i] })),
    ...(gains.length === 4 && { factors: FACTORS }),
    assignment: 'learner',
    lesson: { retentionDays: null },
    questions: [],
    primary: primary && { outcome: 'post', test: 'within-classes', ...primary },
    ...changes,
  };
  const subjects = gains.flatMap((gain, condition) =>
    Array.from({ length: gain === null ? 0 : size }, (_, i) => {
      const [step, noise] = [(i >> 1) % 3, i % 2 ? 1 : -1];
      const pre = 0.2 + 0.1 * step;
      const post = pre + gain + 0.1 * noise + 0.01 * (i >> 2) ** 2;
      return {
        condition,
        classPseudonym: `class ${classOf(condition, i)}`,
        digest: { scores: { pre, post, retention: i < 6 ? post : null } },
        surveyBefore: [step],
        survey: [1 + step + Math.round(10 * gain) + noise],
      };
    }),
  );
  const data = modelsOf(protocol, subjects);
  return { protocol, ...data, ...(primary && findingOf(protocol, data)) };
}

const BY_CLASS = { assignment: 'class', classOf: (condition, i) => `${condition}/${i >> 2}` };

test.each([
  [
    'a main effect',
    [0.1, 0.1, 0.3, 0.3],
    { term: 'hints' },
    {},
    /^“hints: On” scored 20.0 points lower than “hints: Off” on the post-test, allowing for the pre-test \(difference −20.0, 95% CI −2\d.\d to −1\d.\d, p < .001\)/,
  ],
  [
    'no main effect, beside a large other one',
    [0.1, 0.1, 0.3, 0.3],
    { term: 'feedback' },
    {},
    /^There is no clear difference: .* scored 0.0 points/,
  ],
  [
    'an interaction',
    [0.1, 0.1, 0.1, 0.4],
    { term: 'hints:feedback', test: 'mixed' },
    {},
    /^There is an interaction of hints and feedback .*: the difference “hints: On” less “hints: Off” is 0.0 points with “feedback: Explained” and −30.0 points with “feedback: Bare”\. .* second: 30.0 points/,
  ],
  [
    'three conditions',
    [0.3, 0.1, 0],
    { term: 'condition' },
    {},
    /the conditions differ on the post-test: 61.7% in “A”, 41.7% in “B” and 31.7% in “C”/,
  ],
  [
    'one condition',
    [-0.15],
    { term: 'gain', test: 'gain' },
    {},
    /^Scores fell by 13.3 points from the pre-test to the post-test/,
  ],
  [
    'a subscale',
    [0.2, 0],
    { term: 'condition', outcome: 'subscale:Joy' },
    { questions: [ITEM] },
    /^“A” scored 2.00 points higher than “B” on the subscale “Joy”, allowing for its score before/,
  ],
  [
    'too few with the retention test',
    [0.4, 0],
    { term: 'condition', outcome: 'retention' },
    { lesson: { retentionDays: 7 } },
    /^There is too little data .* a pre-test and a retention test, and there are 6 in “A” and 6 in “B”/,
  ],
  [
    'many learners in few assigned classes',
    [0.4, 0],
    { term: 'condition', test: 'mixed' },
    { size: 60, assignment: 'class', classOf: (condition, i) => `${condition}/${i % 2}` },
    /needs 3 classes .* 2 in “A” and 2 in “B”/,
  ],
  [
    'classmates who cannot be compared',
    [0.4, 0],
    { term: 'condition' },
    { classOf: (condition) => condition },
    /^The primary test cannot be run. A factor .* varies too little within classes/,
  ],
])('the headline for %s', (_name, gains, primary, changes, sentence) => {
  expect(analyse(gains, primary, changes).sentence).toMatch(sentence);
});

test.each(['hints', 'hints:feedback'])(
  'a negative effect of %s has the table’s sign in the headline',
  (term) => {
    const { sentence, basis, primary } = analyse([0.1, 0.1, 0.4, 0.1], { term });
    const { estimate, ciLow, ciHigh, d } = primary.primary.effects[0];
    expect(estimate).toBeLessThan(0);
    for (const figure of [estimate, ciLow, ciHigh]) expect(sentence).toContain(formatPercent(figure));
    expect(basis).toContain(`d = ${formatNumber(d)} [−`);
  },
);

test('only the named term is primary, and a model’s other terms are one family over all outcomes', () => {
  const { models } = analyse([0.16, 0.1, 0.1, 0.08], { term: 'hints', test: 'mixed' }, { questions: [ITEM] });
  const [mixed, ancova] = models.map(({ fits }) => fits.flatMap(({ terms }) => terms));
  expect(models.map(({ model }) => model)).toEqual(['mixed', 'ancova']);
  expect(mixed[0]).toMatchObject({ term: 'hints', exploratory: false, pHolm: null });
  expect([mixed.length, ancova.length]).toEqual([6, 6]);
  for (const family of [mixed.slice(1), ancova]) {
    expect(family.every(({ exploratory }) => exploratory)).toBe(true);
    expect(family.map(({ pHolm }) => pHolm)).toEqual(holm(family.map(({ p }) => p)));
  }
});

test('where classes were assigned, no model ignores them', () => {
  const { primary, models } = analyse([0.3, 0.1], undefined, BY_CLASS);
  expect(primary).toBeNull();
  expect(models.map(({ model }) => model)).toEqual(['class-means', 'mixed']);
  expect(models[0].fits[0].terms[0].df2).toBe(3);
});

test('an empty cell is named, and is not dropped from the design', () => {
  for (const { fits } of analyse([0.1, 0.1, 0.1, null]).models)
    expect(fits[0].whyNoTerms).toMatch(/^A cell is empty: .* hints "Off" and feedback "Bare"/);
});

test('the cautions go by the primary outcome, and by the classes that there are', () => {
  const changes = { ...BY_CLASS, lesson: { retentionDays: 7 }, plan: { classes: 30 } };
  const { protocol, primary } = analyse(
    [0.3, 0.1],
    { outcome: 'retention', test: 'mixed', term: 'condition' },
    changes,
  );
  const flow = Array(2).fill({ assigned: 12, dropOut: { proportion: 0 }, deviated: 0 });
  const scores = { headline: {}, groups: protocol.conditions };
  expect(cautionsOf({ flow, scores, primary, volunteers: 0 }, true, protocol)).toEqual(
    expect.arrayContaining([
      expect.stringContaining('50% of “A” and 50% of “B”'),
      expect.stringContaining('the mixed model’s p is approximate'),
      'The primary test has 4 of the 30 classes that were planned.',
    ]),
  );
});

test('a paper’s limits own to unequal time, unless the post-test opened after minutes of play', () => {
  const limits = (postOpens) => limitsOf(analyse([0.2, 0], undefined, { lesson: { postOpens } }).protocol);
  expect(limits('levels').join()).toContain('unequal time');
  expect(limits('minutes').join()).not.toContain('unequal time');
});

test.each([
  ['post', { Analysed: 12 }],
  ['retention', { 'Have pre- and post-test': 12, 'In the primary test': 6 }],
])('the drop-out table counts whom a primary test of %s analyses', (outcome, counts) => {
  const { primary } = analyse([0.2, 0], { outcome, term: 'condition' }, { lesson: { retentionDays: 7 } });
  const flow = [{ analysed: 12 }, { analysed: 12 }];
  const rows = Object.entries(analysedRows({ flow, primary }));
  expect(Object.fromEntries(rows.map(([name, count]) => [name, count(flow[1])]))).toEqual(counts);
});
