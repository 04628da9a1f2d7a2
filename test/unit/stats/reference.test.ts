import { clustered, groups, items, paired, proportion } from '../../../shared/stats';
import reference from './reference.json';

/** `want`, with each number replaced by the one in `got` where they agree, so a diff shows only misses. */
function withinTolerance(want, got) {
  if (typeof want === 'number') {
    return typeof got === 'number' && Math.abs(got - want) <= 1e-6 * Math.max(1, Math.abs(want)) ? got : want;
  }
  if (want === null || typeof want !== 'object') return want;
  if (Array.isArray(want)) return want.map((value, i) => withinTolerance(value, got?.[i]));
  return Object.fromEntries(
    Object.entries(want).map(([key, value]) => [key, withinTolerance(value, got?.[key])]),
  );
}

test.each(reference.cases)('agrees with R on $name', ({ kind, input, expected }) => {
  const got = { clustered, groups, items, paired, proportion }[kind](input);
  expect(got).toStrictEqual(withinTolerance(expected, got));
});
