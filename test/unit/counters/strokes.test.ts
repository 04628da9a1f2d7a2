import { NEW_STROKE, extend, isTap, swipeOf } from '../../../client/games/counters/strokes';

function readingOf(points) {
  const stroke = points.reduce((before, [dx, dy]) => extend(before, dx, dy), NEW_STROKE);
  const heading = swipeOf(stroke);
  return [isTap(stroke) && 'tap', heading?.ready && heading.swipe].filter(Boolean);
}

// prettier-ignore
test.each([
  ['a still finger', [[0, 0]], ['tap']],
  ['a finger that follows a falling cube a little', [[2, 16]], ['tap']],
  ['a swipe right', [[40, 5], [110, 25]], ['submit']],
  ['a swipe down', [[-10, 90]], ['bomb']],
  ['a swipe that stops short', [[50, 0]], []],
  ['a swipe that is taken back', [[120, 0], [3, 0]], []],
  ['a diagonal', [[100, 100]], []],
  ['a swipe left', [[-120, 0]], []],
  ['a swipe up', [[0, -120]], []],
])('%s', (_name, points, reading) => {
  expect(readingOf(points)).toEqual(reading);
});
