import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { MIN_ANSWERS, type Race } from '../../../../shared/games/grandprix';
import { Confirm } from '../../../ui/Dialog';
import { t } from '../messages';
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
  const marks = needed > 0 ? t.stop.tooSoon(needed) : t.stop.enough;
  function answer(yes: boolean): void {
    setAsking(false);
    if (yes) onStop();
  }
  return (
    <>
      <Tool icon="close" label={t.stop.open} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm title={t.stop.title} yes={t.stop.yes} no={t.stop.no} onAnswer={answer}>
          {graded ? marks : t.stop.ungraded}
        </Confirm>
      )}
    </>
  );
}
