import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeShip, placeOf, ranking, type Race } from '../../../shared/games/grandprix';
import { Dialog } from '../../ui/Dialog';
import { Rocket } from './Rocket';
import { playFinish } from './sounds';
import { PLACES } from './words';

interface RaceResultProps {
  race: Race;
  names: readonly string[];
  /** The seats whose answers are shown: a rival's are its own business. */
  seats: readonly number[];
  /** What the race means for the learner's marks. */
  note?: string;
  onClose?(): void;
  /** The buttons. */
  children: ComponentChildren;
}

function titleOf({ race, names, seats }: RaceResultProps): string {
  const place = placeOf(race, seats[0]!);
  if (seats.length === 1 && place)
    return place === 1 ? 'You won the race!' : `You came home ${PLACES[place - 1]}!`;
  return race.finishers.length > 0 ? `${names[race.finishers[0]!]} won the race!` : 'The race is over';
}

/** The dialog that ends a race: a podium, and each player's right answers. */
export function RaceResult(props: RaceResultProps): VNode {
  const { race, names, seats, note = '', onClose, children } = props;
  useEffect(playFinish, []);
  const scoreOf = (seat: number): string => `${race.ships[seat]!.right} of ${race.ships[seat]!.answers}`;
  const own = `You got ${scoreOf(seats[0]!)} right.`;
  return (
    <Dialog title={titleOf(props)} speech={`${own} ${note}`} class="gp-result" onClose={onClose}>
      <ol class="gp-podium">
        {ranking(race).map((seat, i) => (
          <li key={seat} style={{ '--nth': i }} data-own={seats.includes(seat)}>
            <Rocket seat={seat} />
            <span class="gp-pilot">{names[seat]}</span>
            <span class="gp-step">
              <b>{PLACES[i]}</b>
              {seats.length > 1 && <small>{scoreOf(seat)}</small>}
            </span>
            <span class="visually-hidden">{describeShip(race, seat)}</span>
          </li>
        ))}
      </ol>
      <p>
        <strong>{own}</strong> {note}
      </p>
      <div class="actions">{children}</div>
    </Dialog>
  );
}
