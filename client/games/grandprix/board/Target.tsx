import type { VNode } from 'preact';
import { COURSES, targetOf, type Race } from '../../../../shared/games/grandprix';
import { padRadius, planetPoint, spaceRadius, spotOf } from './geometry';

/** Rings a seat's next planet, and writes on the spaces between them how far off it is. */
export function Target({ race, seat }: { race: Race; seat: number }): VNode {
  const { course } = race.settings;
  const { stop, space: goal, gap } = targetOf(race, seat);
  const [x, y] = planetPoint(stop);
  const between = Array.from({ length: Math.abs(gap) }, (_, i) => goal - Math.sign(gap) * (i + 1));
  return (
    <g>
      <circle class="gp-target" cx={x} cy={y} r={padRadius(stop)} />
      {between
        .filter((space) => !COURSES[course].stops.includes(space))
        .map((space) => {
          const spot = spotOf(course, space);
          const size = spaceRadius(course, space) * 1.35;
          return (
            <text key={space} class="gp-count" x={spot.x} y={spot.y + size * 0.35} font-size={size}>
              {Math.abs(goal - space)}
            </text>
          );
        })}
    </g>
  );
}
