import { games } from '../../shared/games';
import { flags } from './command-line';
import { fittingFigures } from './fitting-players';

/** The baseline is the same game with random dealing. */
export async function run({ quick, students = quick ? 3 : 16 }) {
  const fittable = Object.entries(games).filter(([, game]) => game.fittable);
  return fittable.flatMap(([game, rules]) =>
    fittingFigures(rules, students, flags.offered ? rules.offered.practice : {}).map(
      ({ name, holds, ...figure }) => ({
        name: `${game}, ${name}`,
        ...figure,
        unit: holds === undefined ? '' : holds ? 'holds' : 'MISS',
      }),
    ),
  );
}
