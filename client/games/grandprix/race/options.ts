import {
  PLANETS,
  bumpOptions,
  choicesFor,
  describeChoice,
  planFor,
  rolledFact,
  targetOf,
  type Choice,
  type Plan,
  type Race,
} from '../../../../shared/games/grandprix';
import { counted } from '../../../ui/format';
import type { Option } from './Landings';

interface Turn {
  race: Race;
  seat: number;
  names: readonly string[];
  onPlan(plan: Plan): void;
}

/** The distances that a right answer allows. One that hits a rival goes to `onBump`, if there is a die to pick. */
export function flightOptions(
  { race, seat, names, onPlan }: Turn,
  onBump: (choice: Choice) => void,
): Option[] {
  const planet = PLANETS[targetOf(race, seat).stop]!.name;
  const fact = rolledFact(race, seat)!;
  return choicesFor(race, seat).map((choice) => {
    const { spaces, by, to, gap, rivals } = choice;
    const move = spaces === 0 ? 'Stay' : `Fly ${spaces}`;
    const where =
      gap === 0 ? `Land on ${planet}!` : `Ends ${Math.abs(gap)} ${gap < 0 ? 'past' : 'before'} ${planet}`;
    return {
      number: spaces,
      from: race.ships[seat]!.space,
      to,
      label: describeChoice(race, seat, choice, names),
      title: by === 'die' ? move : `${move} (${Math.max(...fact)} − ${Math.min(...fact)})`,
      note: rivals.length > 0 ? `Bump! ${where}` : where,
      planet: gap === 0 ? planet : undefined,
      rivals,
      pick: () =>
        rivals.length > 0 && bumpOptions(race, seat, choice).length > 1
          ? onBump(choice)
          : onPlan(planFor(race, seat, choice)),
    };
  });
}

/** The dice that the rivals under `choice` can be sent back by. */
export function bumpDieOptions({ race, seat, names, onPlan }: Turn, choice: Choice): Option[] {
  const who = choice.rivals.map((rival) => names[rival]).join(' and ');
  return bumpOptions(race, seat, choice).map(({ bumpBy, bumps }) => {
    const { from, to } = bumps[0]!;
    return {
      number: bumpBy,
      from,
      to,
      label: `Send ${who} back by ${bumpBy}`,
      title: `Back by ${bumpBy}`,
      note: from - to < bumpBy ? `Stops after ${counted(from - to, 'space')}` : who,
      rivals: choice.rivals,
      pick: () => onPlan({ spaces: choice.spaces, bumpBy }),
    };
  });
}
