export type Point = readonly [x: number, y: number];

/** A place on the course, and the way that the course runs there, in degrees clockwise from the right. */
export interface Spot {
  x: number;
  y: number;
  heading: number;
}

export const SAMPLES_PER_KNOT = 24;

export interface Line {
  points: Point[];
  /** How far along the line each of `points` lies. */
  distances: number[];
}

/** A Catmull-Rom spline through the knots. A `closed` one comes back to the first. */
export function lineThrough(knots: readonly Point[], closed = false): Line {
  const knotAt = (i: number): Point =>
    closed ? knots.at(i % knots.length)! : (knots[i] ?? knots.at(i < 0 ? 0 : -1)!);
  const length = (knots.length - (closed ? 0 : 1)) * SAMPLES_PER_KNOT + 1;
  const points = Array.from({ length }, (_, i): Point => {
    const [knot, t] = [Math.floor(i / SAMPLES_PER_KNOT), (i % SAMPLES_PER_KNOT) / SAMPLES_PER_KNOT];
    const [a, b, c, d] = [-1, 0, 1, 2].map((step) => knotAt(knot + step));
    const along = (axis: 0 | 1): number => {
      const [p, q, r, s] = [a![axis], b![axis], c![axis], d![axis]];
      return q + (t * (r - p + t * (2 * p - 5 * q + 4 * r - s + t * (3 * (q - r) + s - p)))) / 2;
    };
    return [along(0), along(1)];
  });
  const distances = [0];
  for (const [i, [x, y]] of points.slice(1).entries()) {
    distances.push(distances[i]! + Math.hypot(x - points[i]![0], y - points[i]![1]));
  }
  return { points, distances };
}

/** `distance` may lie beyond either end, as rounding can make it. */
export function spotAlong({ points, distances }: Line, distance: number): Spot {
  const next = distances.findIndex((far, i) => i > 0 && far > distance);
  const i = next < 0 ? points.length - 1 : next;
  const [[x0, y0], [x1, y1]] = [points[i - 1]!, points[i]!];
  const t = (distance - distances[i - 1]!) / (distances[i]! - distances[i - 1]!);
  const heading = (Math.atan2(y1 - y0, x1 - x0) * 180) / Math.PI;
  return { x: x0 + t * (x1 - x0), y: y0 + t * (y1 - y0), heading };
}

export const pathOf = (points: readonly Point[]): string =>
  `M${points.map(([x, y]) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
