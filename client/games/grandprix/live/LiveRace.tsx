import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { request } from '../../../shell/api';
import { t } from '../messages';
import { Entrance } from './Entrance';
import { Hangar } from './Hangar';
import { forgetRoom } from './invitation';
import { LiveRun, type LiveHost } from './LiveRun';
import { Lobby } from './Lobby';
import { persist } from './persist';
import { describeRefusal } from './refusals';
import { useInvitedRoom } from './useInvitation';
import { useRoom } from './useRoom';

interface RoomProps {
  id: string;
  host: LiveHost;
  onExit(): void;
  /** Back to the entrance, with the reason if the learner did not ask for it. */
  onOut(notice: string): void;
}

function Room({ id, host, onExit, onOut }: RoomProps): VNode {
  function out(notice = ''): void {
    forgetRoom(id);
    onOut(notice);
  }
  function leave(): void {
    // A refusal means that the seat is gone already.
    persist(() => request('POST', `/races/${id}/leave`, undefined, true)).catch(() => {});
    out();
  }
  function exit(): void {
    leave();
    onExit();
  }
  const room = useRoom(id, host.attemptId, (error) => out(describeRefusal(error)));
  const { view } = room;
  if (view?.race)
    return <LiveRun {...{ host, room, view }} race={view.race} onLeave={exit} onAgain={leave} />;
  if (view) return <Lobby room={room} view={view} onLeave={exit} />;
  return (
    <Hangar title={t.live.finding} speech="" backLabel={t.live.leave} onBack={exit}>
      <p role="status">{room.offline && t.live.offline}</p>
    </Hangar>
  );
}

/** From making or joining a room to the result of its race. It fills its parent. */
export function LiveRace({ host, onExit }: { host: LiveHost; onExit(): void }): VNode {
  const id = useInvitedRoom(host);
  const [notice, setNotice] = useState('');
  if (host.preview) {
    return (
      <Hangar title={t.live.title} speech={t.live.preview} backLabel={t.menu} onBack={onExit}>
        <p>{t.live.preview}</p>
      </Hangar>
    );
  }
  if (id === null) return <Entrance notice={notice} onExit={onExit} />;
  return <Room key={id} id={id} host={host} onExit={onExit} onOut={setNotice} />;
}
