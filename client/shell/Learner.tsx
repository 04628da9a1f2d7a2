import type { VNode } from 'preact';
import { useEffect, useMemo, useReducer, useState } from 'preact/hooks';
import type { AttemptView } from '../../shared/api';
import { openSittings, rulebookOf, stepOf, type LeaveReason } from '../../shared/attempt';
import { Survey } from '../assessment/Survey';
import { Test } from '../assessment/Test';
import { gameViews } from '../games';
import type { PlayModule } from '../games/contract';
import { Dialog } from '../ui/Dialog';
import { Loaded } from '../ui/Loaded';
import { request } from './api';
import { AttemptStore, resume } from './attempt-store';
import { useFrameHeight } from './frame';
import { Paused } from './Paused';
import { Play } from './Play';
import { ResultPage } from './ResultPage';
import './shell.css';
import { useSignals } from './signals';
import { TopBar } from './TopBar';

interface LearnerProps {
  open(): Promise<AttemptView>;
  /** Given in a preview. */
  onExit?(): void;
}

interface FlowProps extends Pick<LearnerProps, 'onExit'> {
  view: AttemptView;
  game: PlayModule;
  onOutOfStep(setAside: number): void;
}

function useAttemptStore({ view, game, onOutOfStep }: FlowProps): AttemptStore {
  const store = useMemo(
    () =>
      new AttemptStore(view, rulebookOf({ rules: game.rules, pastRules: game.pastRules ?? [] }), onOutOfStep),
    [],
  );
  const [, rerender] = useReducer((count: number) => count + 1, 0);
  store.onChange = () => rerender(undefined);
  useEffect(() => {
    const leaving = new AbortController();
    const hurry = (): void => store.outbox.hurry();
    // A refresh that fails changes nothing: a clash would still be caught at the next move.
    const refresh = (): void => void store.refresh().catch(() => {});
    addEventListener('online', hurry, leaving);
    addEventListener('pagehide', hurry, leaving);
    document.addEventListener('visibilitychange', () => (document.hidden ? hurry() : refresh()), leaving);
    return () => leaving.abort();
  }, []);
  return store;
}

function Flow(props: FlowProps): VNode {
  const store = useAttemptStore(props);
  const [playingOn, setPlayingOn] = useState(false);
  const { paused, postCall } = useSignals(store);
  const step = stepOf(store.progress);
  const [sitting] = openSittings(store.progress);
  const screen = sitting ? 'test' : step === 'done' && playingOn ? 'play' : step;
  function leavePlay(why: LeaveReason): void {
    if (stepOf(store.progress) === 'play') store.dispatch({ type: 'leave-play', why });
    setPlayingOn(false);
  }
  return (
    <div class="shell">
      <TopBar
        store={store}
        step={sitting?.form ?? (screen === 'play' ? screen : step)}
        onExit={props.onExit}
      />
      <main class="shell-main">
        {screen === 'play' && (
          <Play store={store} game={props.game} postCall={postCall} onLeave={leavePlay} />
        )}
        {sitting && <Test key={sitting.name} store={store} sitting={sitting} called={postCall === 'now'} />}
        {screen === 'survey' && (
          <Survey
            subject={store.view.subject}
            onDone={(survey) => store.dispatch({ type: 'survey', survey })}
          />
        )}
        {screen === 'done' && <ResultPage store={store} onPlay={() => setPlayingOn(true)} />}
      </main>
      {paused && <Paused />}
      {store.outbox.status === 'ended' && (
        <Dialog title="Please open this again">
          <p>
            You have been away for a while. Go back to your course and open the activity again. You will carry
            on where you were.
          </p>
        </Dialog>
      )}
    </div>
  );
}

/** One learner's way through an activity, or a preview of it. */
export function Learner({ open, onExit }: LearnerProps): VNode {
  const [opening, setOpening] = useState({ open, count: 0 });
  const [setAside, setSetAside] = useState(0);
  useFrameHeight('screen');

  async function load(): Promise<Pick<FlowProps, 'view' | 'game'>> {
    const resumed = await resume(await opening.open());
    if (resumed.setAside > 0) setSetAside(resumed.setAside);
    return { view: resumed.view, game: await gameViews[resumed.view.progress.settings.game].play() };
  }

  const startAgain =
    ({ id }: AttemptView) =>
    (lost: number) => {
      setSetAside(lost);
      setOpening({ open: () => request('GET', `/attempts/${id}`), count: opening.count + 1 });
    };

  return (
    <>
      <Loaded key={opening.count} load={load}>
        {({ view, game }) => <Flow view={view} game={game} onExit={onExit} onOutOfStep={startAgain(view)} />}
      </Loaded>
      {setAside > 0 && (
        <Dialog title="This moved on in another window" onClose={() => setSetAside(0)}>
          <p>
            You are now where that window left off.{' '}
            {setAside === 1 ? 'Your last step here was' : `Your last ${setAside} steps here were`} not
            counted.
          </p>
          <button class="button primary" autofocus onClick={() => setSetAside(0)}>
            Carry on
          </button>
        </Dialog>
      )}
    </>
  );
}
