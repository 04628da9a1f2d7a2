import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ROOM_CODE_DIGITS, type RoomView } from '../../../../shared/api';
import { request } from '../../../shell/api';
import { NumberPad } from '../../../ui/NumberPad';
import { Rocket } from '../Rocket';
import { Hangar } from './Hangar';
import { enterRoom } from './invitation';

const WAYS = 'Make a room and tell your friends its code. Or wait here for your teacher to start a race.';

/** `notice` says why the learner is no longer in a room. */
export function Entrance({ notice, onExit }: { notice: string; onExit(): void }): VNode {
  const [code, setCode] = useState('');
  const [problem, setProblem] = useState(notice);

  function go(path: string, body?: object): void {
    request<RoomView>('POST', path, body).then(
      ({ id }) => enterRoom(id),
      (error: Error) => setProblem(error.message),
    );
  }
  const digitsOf = (text: string): string => text.replace(/\D/g, '').slice(0, ROOM_CODE_DIGITS);
  function type(text: string): void {
    setCode(digitsOf(text));
    setProblem('');
  }
  function join(event: Event): void {
    event.preventDefault();
    if (code.length === ROOM_CODE_DIGITS) go('/races/join', { code });
    else setProblem(`A room’s code has ${ROOM_CODE_DIGITS} digits.`);
  }

  return (
    <Hangar title="Live race" speech={`${WAYS} ${problem}`} backLabel="Menu" onBack={onExit}>
      <div class="gp-entrance">
        <section class="gp-bay">
          <div class="gp-squadron">
            {[0, 1, 2].map((seat) => (
              <Rocket key={seat} seat={seat} />
            ))}
          </div>
          <p>{WAYS}</p>
          <button class="button sunny" onClick={() => go('/races')}>
            Make a room
          </button>
        </section>
        <form class="gp-bay" onSubmit={join}>
          <label>
            Got a code?
            <input
              inputMode="none"
              autocomplete="off"
              value={code}
              onInput={({ currentTarget: input }) => type((input.value = digitsOf(input.value)))}
            />
          </label>
          <NumberPad value={code} onChange={type} />
        </form>
      </div>
      <p class="gp-notice" role="alert">
        {problem}
      </p>
    </Hangar>
  );
}
