import { cameraOn } from '../../../client/games/grandprix/board/camera';
import {
  WORLD,
  planetPoint,
  routeOf,
  spaceRadius,
  spotOf,
} from '../../../client/games/grandprix/board/geometry';
import { COURSES, HOME, LAP, grandprix, startRace } from '../../../shared/games/grandprix';
import { TRACKS } from '../../../shared/games/grandprix/tracks';

const PHONE = { width: 360, height: 190 };
const FRAME = { width: 498, height: 420 };

test.each([
  ...Object.entries(COURSES).map(([course, { lastSpace }]) => [course, lastSpace]),
  ...Object.keys(TRACKS).map((track) => [track, LAP]),
])('on %s, a route from any space to any other begins and ends on them', (board, lastSpace) => {
  const isOn = (spot, space) => {
    const { x, y } = spotOf(board, space);
    return Math.hypot(spot.x - x, spot.y - y) < 0.001;
  };
  const astray = [];
  for (let from = 0; from <= lastSpace; from++) {
    for (let to = 0; to <= lastSpace; to++) {
      const route = routeOf(board, from, to);
      if (!isOn(route[0], from) || !isOn(route.at(-1), to)) astray.push([from, to]);
    }
  }
  expect(astray).toEqual([]);
});

describe.each(['short', 'full'])('the %s course', (course) => {
  const { stops, lastSpace } = COURSES[course];
  const spaces = Array.from({ length: lastSpace + 1 }, (_, space) => ({
    space,
    radius: spaceRadius(course, space),
    ...spotOf(course, space),
  }));

  test('has each stop on its planet', () => {
    expect(stops.map((space) => [spaces[space].x, spaces[space].y])).toEqual(
      stops.map((_, stop) => planetPoint(stop)),
    );
  });

  test('has every space on the board, and no two that overlap', () => {
    const drawn = spaces.filter(({ space }) => space !== stops[HOME]);
    const off = drawn.filter(
      ({ x, y, radius }) => Math.min(x, y, WORLD.width - x, WORLD.height - y) < radius,
    );
    const overlaps = drawn.flatMap((one) =>
      drawn
        .filter(
          (other) =>
            other.space > one.space &&
            Math.hypot(one.x - other.x, one.y - other.y) < one.radius + other.radius,
        )
        .map((other) => [one.space, other.space]),
    );
    expect({ off, overlaps }).toEqual({ off: [], overlaps: [] });
  });

  test.each([PHONE, FRAME])('keeps every possible landing in sight in a box of %j', (box) => {
    const start = startRace({ settings: grandprix.settingsSchema.parse({ course }), pilots: ['person'] });
    const fit = Math.min(box.width / WORLD.width, box.height / WORLD.height);
    const unseen = [];
    for (let reached = 0; reached < HOME; reached++) {
      const goal = stops[reached + 1];
      for (let space = 0; space < goal + 12; space++) {
        const race = { ...start, ships: [{ ...start.ships[0], space, reached }] };
        const [left, top, zoom] = cameraOn(race, 0, box)
          .match(/-?[\d.]+(e-\d+)?/g)
          .map(Number);
        for (let flown = 0; flown <= 12; flown++) {
          const { x, y } = spaces[space > goal ? Math.max(0, space - flown) : space + flown];
          const across = Math.abs(left + x * zoom - WORLD.width / 2) * fit;
          const down = Math.abs(top + y * zoom - WORLD.height / 2) * fit;
          if (across > box.width / 2 || down > box.height / 2) unseen.push({ reached, space, flown });
        }
      }
    }
    expect(unseen).toEqual([]);
  });
});
