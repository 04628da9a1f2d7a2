import { clustered, groups, items, paired, proportion } from '../../../shared/stats';

const one = { pre: [1], post: [2], max: 5 };

test.each([
  [() => paired({ ...one, post: [] }), '1 pre-test scores but 0 post-test'],
  [() => paired({ ...one, post: [NaN] }), 'finite number'],
  [() => groups({ groups: [{ name: 'game', ...one }] }), 'Two or three groups'],
  [() => clustered({ ...one, cluster: [] }), '0 cluster names'],
  [() => items({ responses: [[1, 0], [1]] }), 'Row 2 must have 2 marks'],
  [() => proportion({ successes: 4, n: 3 }), 'not a count from 0 to 3'],
])('bad input %# is refused with its cause', (work, message) => {
  expect(work).toThrow(message);
});

// As t grows, the interval's ends tend to dz·√(χ²/df) at the 2.5th and 97.5th percentiles of χ².
test.each([
  [1, 0.000982069117, 5.023886187],
  [2, 0.050635616, 7.377758908],
  [10, 3.24697278, 20.48317735],
])("with a vast t on %d degrees of freedom, dz's interval is the chi-squared limit", (df, low, high) => {
  const post = Array.from({ length: df + 1 }, (_, i) => 10 + i / 1e5);
  const { t, dz, dzCiLow, dzCiHigh } = paired({ pre: post.map(() => 0), post, max: 20 });
  expect(t).toBeGreaterThan(1e5);
  expect(dzCiLow / dz).toBeCloseTo(Math.sqrt(low / df), 6);
  expect(dzCiHigh / dz).toBeCloseTo(Math.sqrt(high / df), 6);
});

test("for 200,000 people, dz's interval is the normal limit", () => {
  const post = Array.from({ length: 200_000 }, (_, i) => i % 3);
  const { n, dz, dzCiLow, dzCiHigh } = paired({ pre: post.map(() => 0), post, max: 2 });
  const margin = 1.959964 * Math.sqrt((1 + dz ** 2 / 2) / n);
  expect(dzCiLow).toBeCloseTo(dz - margin, 5);
  expect(dzCiHigh).toBeCloseTo(dz + margin, 5);
});
