import { formatNumber, formatP } from '../../client/research/analysis/numbers';
import { cautionsOf, headlineOf } from '../../client/research/analysis/sentences';
import { analyseScores } from '../../shared/stats';

/** The noise is balanced at each pre-test score, so that the adjusted difference is the difference in gains. */
const people = (group, count, gain, cluster = () => 'one class') =>
  Array.from({ length: count }, (_, i) => {
    const pre = 0.2 + 0.1 * (Math.floor(i / 2) % 3);
    return { group, cluster: cluster(i), pre, post: pre + gain + (i % 2 ? 0.1 : -0.1) };
  });
const analyse = (rows, assignment) => analyseScores(rows.flat(), { max: 1, assignment });

test.each([
  ['nobody', [[{ group: 'A', pre: 0.5, post: null }]], /^Nobody has taken both tests yet/],
  [
    'a large effect in too few',
    [people('A', 12, 0.4), people('B', 4, 0)],
    /^There is too little data to say: each condition needs 10 learners .* 12 in “A” and 4 in “B”\.$/,
  ],
  [
    'the first ahead',
    [people('A', 12, 0.3), people('B', 12, 0.1)],
    /^“A” scored 20.0 points higher than “B” .*\(95% CI 10.9 to 29.1, p < .001\)\.$/,
  ],
  [
    'the second ahead',
    [people('A', 12, 0.1), people('B', 12, 0.3)],
    /^“B” scored 20.0 points higher than “A” .*\(95% CI 10.9 to 29.1, p < .001\)\.$/,
  ],
  [
    'a small lead',
    [people('A', 12, 0.1), people('B', 12, 0.12)],
    /^There is no clear difference: “B” scored 2.0 .* could be chance \(95% CI −7.1 to 11.1, p = .65\d\)/,
  ],
  [
    'three conditions',
    [people('A', 12, 0.3), people('B', 12, 0.1), people('C', 12, 0)],
    /the conditions differ .* 60.0% in “A”, 40.0% in “B” and 30.0% in “C” \(p < .001\)/,
  ],
  [
    'one condition that fell',
    [people('A', 12, -0.1)],
    /^Scores fell by 10.0 points from pre-test to post-test/,
  ],
  [
    'everyone at the ceiling',
    [['A', 'B'].flatMap((group) => Array(10).fill({ group, pre: 1, post: 1 }))],
    /vary too little/,
  ],
])('the headline for %s', (_name, rows, sentence) => {
  expect(headlineOf(analyse(rows))).toMatch(sentence);
});

test('many learners in few assigned classes are too little data', () => {
  const rows = [people('A', 60, 0.3, (i) => `a${i % 2}`), people('B', 60, 0, (i) => `b${i % 2}`)];
  expect(headlineOf(analyse(rows, 'class'))).toMatch(/needs 3 classes .* 2 in “A” and 2 in “B”/);
});

test('one condition’s gain is judged by its classes', () => {
  const rows = [people('A', 30, 0.3, () => 'good'), people('A', 30, 0, () => 'flat')];
  expect(headlineOf(analyse(rows))).toMatch(
    /^There is no clear change from pre-test to post-test: 15.0 points/,
  );
});

test.each([
  [[0.05, 0.1], []],
  [[0, 0.15], ['Drop-out could bias this: 0% of “A” and 15% of “B” withdrew or lack a test.']],
  [[0.3, 0.3], ['Drop-out could bias this: 30% of “A” and 30% of “B” withdrew or lack a test.']],
])('the cautions of a closed study with drop-out of %j', (shares, cautions) => {
  const flow = shares.map((proportion) => ({ dropOut: { proportion }, deviated: 0 }));
  const scores = analyse([people('A', 12, 0.3), people('B', 12, 0.1)]);
  expect(cautionsOf({ flow, scores, volunteers: 0 }, true)).toEqual(cautions);
});

test('a rounded figure keeps its meaning', () => {
  expect([0.0004, 0.0496, 0.0504, 1].map(formatP)).toEqual(['< .001', '.049', '.050', '1.000']);
  expect([-0.004, -0.25].map((value) => formatNumber(value))).toEqual(['0.00', '−0.25']);
});
