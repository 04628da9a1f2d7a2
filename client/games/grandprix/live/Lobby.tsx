import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomView } from '../../../../shared/api';
import { MAX_SEATS, MIN_SEATS } from '../../../../shared/games/grandprix';
import { Rocket } from '../Rocket';
import { Hangar } from './Hangar';
import type { LiveRoom } from './useRoom';

const TICK_MS = 250;

function Countdown({ deadline }: { deadline: number }): VNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <p class="gp-sign" role="timer">
      Lift-off in <b>{Math.max(1, Math.ceil((deadline - now) / 1000))}</b>
    </p>
  );
}

function wordsFor({ code, names, seat }: RoomView): string {
  if (code === null) return 'Your teacher has put you in a race. Get ready!';
  if (names.length < MIN_SEATS) return 'Tell your friends the code, and wait for them here.';
  return seat === 0
    ? `${names.length} ships are here. Start when you are ready.`
    : `${names[0]} will start the race.`;
}

export function Lobby({ room, view, onLeave }: { room: LiveRoom; view: RoomView; onLeave(): void }): VNode {
  const { code, names, seat } = view;
  const words = room.offline ? 'Waiting for the connection…' : wordsFor(view);
  const spokenCode = code === null ? '' : `The code is ${[...code].join(' ')}.`;
  // A start is refused only if the room has just changed, and the screen shows that change.
  const start = (): void => void room.ask('start').catch(() => {});
  return (
    <Hangar
      title={`You fly ${names[seat]}`}
      speech={`${spokenCode} ${words}`}
      backLabel="Leave"
      onBack={onLeave}
    >
      <div class="gp-lobby">
        {room.deadline !== null ? (
          <Countdown deadline={room.deadline} />
        ) : (
          <p class="gp-sign">
            Room code <b>{code}</b>
          </p>
        )}
        <ul class="gp-pads" aria-label="Ships">
          {names.map((name, i) => (
            <li key={name} data-own={i === seat}>
              <Rocket seat={i} />
              {name} {i === seat && '(you)'}
            </li>
          ))}
          {code !== null &&
            Array.from({ length: MAX_SEATS - names.length }, (_, i) => <li key={i} aria-hidden="true" />)}
        </ul>
        <p role="status">{words}</p>
        {code !== null && seat === 0 && (
          <button class="button sunny" disabled={names.length < MIN_SEATS} onClick={start}>
            Start the race
          </button>
        )}
      </div>
    </Hangar>
  );
}
