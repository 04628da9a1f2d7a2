import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomView } from '../../../../shared/api';
import { LIVE, MIN_ANSWERS, isOver, phaseOf, type Race } from '../../../../shared/games/grandprix';
import { Confirm, Dialog } from '../../../ui/Dialog';
import type { GameHost } from '../../contract';
import { RaceResult } from '../RaceResult';
import { RaceScreen } from '../RaceScreen';
import { persist } from './persist';
import type { LiveRoom } from './useRoom';

export type LiveHost = Pick<GameHost, 'attemptId' | 'preview' | 'runs' | 'refresh'>;

interface LiveRunProps {
  host: LiveHost;
  room: LiveRoom;
  view: RoomView;
  race: Race;
  onLeave(): void;
  onAgain(): void;
}

const STAND_IN = 'The others were waiting, so a bot took over. Its answers do not count as yours.';

/** What the race means for the learner's marks, once their attempt has it. */
function useMarksNote(host: LiveHost, { recorded, race, seat }: RoomView): string {
  const [refreshed, setRefreshed] = useState(false);
  useEffect(() => {
    // The shell reports a session that has ended.
    if (recorded)
      persist(host.refresh).then(
        () => setRefreshed(true),
        () => {},
      );
  }, [recorded]);
  if (!refreshed) return 'Saving your race…';
  const run = host.runs.at(-1);
  return race!.ships[seat]!.answers > 0 && run?.level === LIVE && run.facts.gradedAnswers
    ? 'This race counts for your marks.'
    : `This race earns no marks, as you gave fewer than ${MIN_ANSWERS} answers.`;
}

export function LiveRun({ host, room, view, race, onLeave, onAgain }: LiveRunProps): VNode {
  const { seat, absence } = view;
  const [leaving, setLeaving] = useState(false);
  const [watching, setWatching] = useState(false);
  const note = useMarksNote(host, view);
  const names = view.names.with(seat, 'You');
  const done = phaseOf(race, seat) === 'done';

  const result = (
    <RaceResult race={race} names={names} seats={[seat]} note={note}>
      <button class="button primary" autofocus onClick={onAgain}>
        New live race
      </button>
      {!isOver(race) && (
        <button class="button" onClick={() => setWatching(true)}>
          Watch the others
        </button>
      )}
      <button class="button" onClick={onLeave}>
        Menu
      </button>
    </RaceResult>
  );
  return (
    <>
      <RaceScreen
        race={race}
        seats={[seat]}
        names={names}
        badge={view.names[seat]}
        onMove={room.move}
        offline={room.offline}
        guide={room.offline ? 'Waiting for the connection… You keep your ship.' : null}
        deadline={room.deadline}
        leaveLabel="Leave"
        onLeave={done ? onLeave : () => setLeaving(true)}
        ending={(!watching || isOver(race)) && result}
      />
      {!done && absence === 'idle' && (
        <Dialog title="A bot is flying for you" speech={STAND_IN}>
          <p>{STAND_IN}</p>
          <button class="button primary" autofocus onClick={() => room.ask('back').catch(onLeave)}>
            I’m back
          </button>
        </Dialog>
      )}
      {!done && leaving && (
        <Confirm
          title="Leave the race?"
          yes="Leave the race"
          no="Keep racing"
          onAnswer={(yes) => (yes ? onLeave() : setLeaving(false))}
        >
          The others will race on, and you cannot come back to this race.
        </Confirm>
      )}
    </>
  );
}
