export interface Planet {
  name: string;
  symbol: string;
  /** The mean diameter. */
  diameterKm: number;
  /** The diameter as a share of Jupiter's. */
  size: number;
}

const JUPITER_KM = 139_820;

function planet(name: string, symbol: string, diameterKm: number): Planet {
  return { name, symbol, diameterKm, size: diameterKm / JUPITER_KM };
}

const CERES = planet('Ceres', '⚳', 940);

/** The stops in racing order. Ceres is both the first and the last. */
export const PLANETS: readonly Planet[] = [
  CERES,
  planet('Jupiter', '♃', JUPITER_KM),
  planet('Saturn', '♄', 116_460),
  planet('Uranus', '♅', 50_720),
  planet('Neptune', '♆', 49_240),
  planet('Pluto', '♇', 2_380),
  CERES,
];

export const HOME = PLANETS.length - 1;
export const HIGHEST_DIE = 12;

export type CourseName = 'short' | 'full';

export interface Course {
  /** The spaces from each stop to the next. */
  legs: readonly number[];
  /** The space of each of `PLANETS`, from 0. */
  stops: readonly number[];
  /** A ship can overshoot home as far as this, so a board needs a run-off. */
  lastSpace: number;
}

function course(legs: number[]): Course {
  const stops = legs.reduce((so, leg) => [...so, so.at(-1)! + leg], [0]);
  return { legs, stops, lastSpace: stops[HOME]! + HIGHEST_DIE };
}

export const COURSES: Record<CourseName, Course> = {
  short: course([10, 10, 10, 10, 10, 10]),
  full: course([18, 22, 28, 28, 20, 34]),
};

export function planetAt(name: CourseName, space: number): Planet | null {
  return PLANETS[COURSES[name].stops.indexOf(space)] ?? null;
}
