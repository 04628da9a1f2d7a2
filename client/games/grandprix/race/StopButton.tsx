import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MIN_ANSWERS, type Race } from '../../../../shared/games/grandprix';
import { Confirm } from '../../../ui/Dialog';
import { counted } from '../../../ui/format';
import { Tool } from './Tool';

interface StopButtonProps {
  race: Race;
  seat: number;
  /** Whether this seat's answers earn marks. */
  graded: boolean;
  onStop(): void;
}

/** Once a rival has won, a player may stop or fly on. */
export function StopButton({ race, seat, graded, onStop }: StopButtonProps): VNode {
  const [asking, setAsking] = useState(false);
  const needed = MIN_ANSWERS - race.ships[seat]!.answers;
  const marks =
    needed > 0
      ? `This race counts after ${counted(needed, 'more answer')}. If you stop now, it earns no marks.`
      : 'You have given enough answers, and flying on cannot lower your marks.';
  function answer(yes: boolean): void {
    setAsking(false);
    if (yes) onStop();
  }
  return (
    <>
      <Tool icon="close" label="Stop" onClick={() => setAsking(true)} />
      {asking && (
        <Confirm title="Stop here?" yes="Stop my race" no="Fly on" onAnswer={answer}>
          {graded ? marks : 'Your ship stays where it is, and the others can fly on.'}
        </Confirm>
      )}
    </>
  );
}
