import { checkUpReader, classCheckUpsOf } from '../../server/features/terms/growth';
import { skillSignsOf, trendOf } from '../../server/features/terms/trend';
import { planSchema } from '../../shared/api';
import { NO_DATED_ANSWERS, gainOf, withDay } from '../../shared/learner';
import { parseDay, weeksOf } from '../../shared/term';
import { liveTerm } from '../support/simulated-term';

const weeksWith = (...minutes) => minutes.map((each) => ({ goal: { minutes: 10, days: 3 }, minutes: each }));
const steady = (count) => weeksWith(...Array(count).fill(30));

/** Over ten weeks, with no check-ups, unless `more` says otherwise. */
function signs(points, margin, { days = 70, right, secure = 0 } = {}) {
  return {
    gain: points === null ? null : { points, margin, days },
    checkUps: right ? { first: right[0], latest: right[1], questions: 9 } : null,
    skills: { compared: 10, up: 0, down: 0, secure },
  };
}

test.each([
  ['a gain above its margin', signs(13, 12), steady(10), 'improving'],
  ['a gain within its margin', signs(12, 12), steady(10), 'unclear'],
  ['a large gain in under four weeks', signs(30, 12, { days: 27 }), steady(4), 'early'],
  ['five more right in a check-up', signs(null, 0, { right: [3, 8] }), steady(2), 'improving'],
  ['four more right, and nothing else', signs(null, 0, { right: [3, 7] }), steady(6), 'early'],
  ['under half a point a week', signs(4.9, 18), steady(10), 'flat'],
  ['half a point a week', signs(5, 18), steady(10), 'unclear'],
  ['no gain, from few answers', signs(0, 19), steady(10), 'unclear'],
  ['no gain, with half the minutes in three weeks of four', signs(0, 12), weeksWith(15, 0, 15, 15), 'flat'],
  ['no gain, with less than that', signs(0, 12), weeksWith(15, 14, 14, 15), 'little'],
  ['no gain, in one who has stopped', signs(0, 12), weeksWith(30, 30, 30, 30, 0, 0), 'little'],
  ['no gain, and three weeks that count', signs(0, 12), steady(3), 'early'],
  ['three wrong in two check-ups', signs(0, 12, { right: [8, 7] }), steady(6), 'top'],
  ['a bad day for one secure in most skills', signs(0, 12, { right: [8, 6], secure: 7 }), steady(6), 'top'],
  ['a fall from the top', signs(-20, 12, { right: [9, 4], secure: 2 }), steady(6), 'flat'],
])('the trend with %s', (_name, own, weeks, trend) => expect(trendOf(own, weeks)).toBe(trend));

describe('a gain', () => {
  /** Each day has 100 answers to an item that is stated to be got right half the time. */
  const gainIn = (...days) =>
    gainOf(
      days.reduce(
        (dated, [item, right], i) =>
          withDay(dated, 22_000 + 7 * i, [[`item:${item}`, right, 100 - right, 50]]),
        NO_DATED_ANSWERS,
      ),
      [],
    );

  test('is the rise in the share right on one item', () => {
    const { points, days } = gainIn(['a', 40], ['a', 50], ['a', 60]);
    expect([points, days]).toEqual([expect.closeTo(20, 0), 14]);
    expect(gainIn(['a', 40])).toBeNull();
  });

  test('does not come of moving to an item that is easier than stated', () => {
    const { points, margin } = gainIn(['a', 40], ['a', 40], ['b', 70], ['b', 70]);
    expect(Math.abs(points)).toBeLessThan(margin / 5);
  });
});

test('a skill is compared with its first level, once it has two', () => {
  expect(skillSignsOf(['l-ss--', 'snns-l', 'nsls--', 'nsnss-'])).toEqual({
    compared: 4,
    up: 2,
    down: 1,
    secure: 2,
  });
});

describe('the class’s check-ups', () => {
  const plan = planSchema.parse({ start: '2031-03-03', weeks: 6, checkUps: [1, 3, 6] });
  /** Takes each check-up as [days since the start, right of 10]. */
  const learner = (...taken) => ({
    checkUps: taken.map(([day, right]) => [parseDay(plan.start) + day, right, 10]),
  });
  const classOf = (...digests) =>
    classCheckUpsOf({ activity: { settings: { practice: plan } }, weeks: weeksOf(plan) }, digests);

  test('a strong late joiner raises the mean and not the change', () => {
    const [first, second, last] = classOf(
      learner([0, 2], [14, 3]),
      learner([13, 4], [30, 7]),
      learner([15, 10], [99, 9]),
    );
    expect([first.score.n, second.score.n, second.change.n, last.change.n]).toEqual([2, 3, 2, 1]);
    expect(second.score.mean).toBeCloseTo(2 / 3);
    expect(second.change.meanGain).toBeCloseTo(0.2);
    expect(last.change.meanGain).toBeCloseTo(-0.1);
  });

  test('has the t interval of the mean, within 0 to 100%', () => {
    // 0.6 ± 2.776 × √(0.025 / 5)
    const [{ score }] = classOf(...[4, 5, 6, 7, 8].map((right) => learner([0, right])));
    expect([score.ciLow, score.ciHigh]).toEqual([expect.closeTo(0.4037, 3), expect.closeTo(0.7963, 3)]);
    expect(classOf(...[10, 10, 10, 10, 5].map((right) => learner([0, right])))[0].score.ciHigh).toBe(1);
  });

  test('one from before edited dates is still the learner’s first, and no week has two', () => {
    const taken = checkUpReader(plan)(learner([-9, 2], [1, 5], [8, 6]));
    expect([...taken]).toEqual([[1, { right: 5, questions: 10, share: 0.5, firstShare: 0.2 }]]);
  });
});

test.each([
  ['items at random', 200, { fitted: false }],
  ['fitted play', 120, { fitted: true }],
])(
  'simulated learners with %s are seldom given the wrong label, and mostly the right one',
  (_name, count, play) => {
    // These gain nothing, about 14 points and about 24. Each gives a trend's percentage after so many weeks.
    const [still, slow, fast] = [0, 1, 2].map((growth) => {
      const lives = Array.from({ length: count }, (_, i) => liveTerm(1000 * (growth + 1) + i, growth, play));
      return (trend, weeks) =>
        (100 * lives.filter((life) => trendOf(life[weeks / 6 - 1], steady(weeks)) === trend).length) / count;
    });
    expect(Math.max(still('improving', 6), still('improving', 12))).toBeLessThan(10);
    expect(Math.max(slow('flat', 12), fast('flat', 12))).toBeLessThan(10);
    expect(slow('flat', 6)).toBeLessThan(25);
    expect(fast('improving', 12)).toBeGreaterThan(90);
    expect(slow('improving', 12)).toBeGreaterThan(60);
    // About a third are near the top, and are told so.
    expect(still('flat', 12)).toBeGreaterThan(40);
  },
);
