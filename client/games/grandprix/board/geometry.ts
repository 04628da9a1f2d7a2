import { COURSES, HOME, PLANETS, type CourseName } from '../../../../shared/games/grandprix';

export type Point = readonly [x: number, y: number];

/** A place on the course, and the way that the course runs there, in degrees clockwise from the right. */
export interface Spot {
  x: number;
  y: number;
  heading: number;
}

export const WORLD = { width: 1000, height: 800 };
export const SUN: Point = [232, 138];
/** The orbits are seen at a slant, so each is this much wider than it is tall. */
export const ORBIT_SLANT = 2.4;

/** Each leg starts at its planet. The last is the run-off, for a ship that overshoots home. */
// prettier-ignore
const LEGS: Point[][] = [
  [[115, 262], [265, 258], [400, 205], [510, 118]],
  [[680, 105], [850, 92], [938, 180], [868, 272], [715, 282]],
  [[545, 325], [385, 362], [255, 385], [208, 468], [300, 535]],
  [[490, 515], [640, 470], [790, 420], [912, 448], [940, 565]],
  [[835, 668], [705, 690], [585, 655], [462, 692]],
  [[340, 733], [200, 738], [82, 685], [58, 572], [98, 462], [66, 352]],
  [[115, 262], [92, 160], [128, 72], [225, 40], [330, 52], [420, 45]],
];
const KNOTS = LEGS.flat();
const SAMPLES_PER_KNOT = 24;
const JUPITER_RADIUS = 64;
/** At their true scale Ceres and Pluto would be too small to see. */
const DWARF_RADIUS: Record<string, number> = { Ceres: 13, Pluto: 16 };

export const planetPoint = (stop: number): Point => LEGS[stop]![0]!;

export function planetRadius(stop: number): number {
  const { name, size } = PLANETS[stop]!;
  return DWARF_RADIUS[name] ?? size * JUPITER_RADIUS;
}

/** The landing pad round a planet, on which no space is drawn. */
export const padRadius = (stop: number): number => Math.max(36, planetRadius(stop) + 9);

/** A Catmull-Rom spline through the knots. */
function curveAt(knot: number, t: number): Point {
  const [a, b, c, d] = [-1, 0, 1, 2].map((step) => KNOTS[knot + step] ?? KNOTS.at(step < 0 ? 0 : -1)!);
  const along = (axis: 0 | 1): number => {
    const [p, q, r, s] = [a![axis], b![axis], c![axis], d![axis]];
    return q + (t * (r - p + t * (2 * p - 5 * q + 4 * r - s + t * (3 * (q - r) + s - p)))) / 2;
  };
  return [along(0), along(1)];
}

const LINE: Point[] = Array.from({ length: (KNOTS.length - 1) * SAMPLES_PER_KNOT + 1 }, (_, i) =>
  curveAt(Math.floor(i / SAMPLES_PER_KNOT), (i % SAMPLES_PER_KNOT) / SAMPLES_PER_KNOT),
);
const DISTANCES = [0];
for (const [i, [x, y]] of LINE.slice(1).entries()) {
  DISTANCES.push(DISTANCES[i]! + Math.hypot(x - LINE[i]![0], y - LINE[i]![1]));
}
const sampleOfStop = (stop: number): number => LEGS.slice(0, stop).flat().length * SAMPLES_PER_KNOT;

const pathOf = (points: Point[]): string =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;

export const COURSE_PATH = pathOf(LINE.slice(0, sampleOfStop(HOME) + 1));
export const RUN_OFF_PATH = pathOf(LINE.slice(sampleOfStop(HOME)));

function spotAtDistance(distance: number): Spot {
  const next = DISTANCES.findIndex((far) => far > distance);
  const i = next < 0 ? LINE.length - 1 : next;
  const [[x0, y0], [x1, y1]] = [LINE[i - 1]!, LINE[i]!];
  const t = (distance - DISTANCES[i - 1]!) / (DISTANCES[i]! - DISTANCES[i - 1]!);
  const heading = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
  return { x: x0 + t * (x1 - x0), y: y0 + t * (y1 - y0), heading };
}

/** How far along the line each space lies: evenly spread between one planet's pad and the next. */
function layOut(name: CourseName): number[] {
  const { legs, stops, lastSpace } = COURSES[name];
  return [...legs, lastSpace - stops[HOME]! + 1].flatMap((spaces, stop) => {
    const start = DISTANCES[sampleOfStop(stop)]!;
    const from = start + padRadius(stop);
    const to = stop === HOME ? DISTANCES.at(-1)! : DISTANCES[sampleOfStop(stop + 1)]! - padRadius(stop + 1);
    const step = (to - from) / (spaces - 1);
    return [start, ...Array.from({ length: spaces - 1 }, (_, i) => from + (i + 0.5) * step)];
  });
}

const LAYOUTS = { short: layOut('short'), full: layOut('full') };

export const spotOf = (course: CourseName, space: number): Spot => spotAtDistance(LAYOUTS[course][space]!);

const ROUTE_STEP = 18;

/** Points along the course from one space to another, both included. */
export function routeOf(course: CourseName, from: number, to: number): Spot[] {
  const [start, end] = [LAYOUTS[course][from]!, LAYOUTS[course][to]!];
  const steps = Math.max(1, Math.ceil(Math.abs(end - start) / ROUTE_STEP));
  return Array.from({ length: steps + 1 }, (_, i) => spotAtDistance(start + ((end - start) * i) / steps));
}

export const routePath = (course: CourseName, from: number, to: number): string =>
  pathOf(routeOf(course, from, to).map(({ x, y }) => [x, y]));

/** Sizes that suit how close a course's spaces are. */
export const SCALES: Record<CourseName, { space: number; track: number; piece: number }> = {
  short: { space: 17, track: 44, piece: 1.25 },
  full: { space: 9, track: 27, piece: 0.78 },
};

export function spaceRadius(course: CourseName, space: number): number {
  const inRunOff = space > COURSES[course].stops[HOME]!;
  return inRunOff ? Math.min(14, SCALES[course].space) : SCALES[course].space;
}
