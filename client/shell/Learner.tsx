import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AttemptView } from '../../shared/api';
import { gameViews } from '../games';
import { Dialog } from '../ui/Dialog';
import { Loaded } from '../ui/Loaded';
import { request } from './api';
import { resume } from './attempt-store';
import { Flow, isPlaytest, type FlowProps } from './Flow';
import { t } from './flow-messages';
import { useFrameHeight } from './frame';
import { RequestError } from './request-error';

interface LearnerProps extends Pick<FlowProps, 'onExit'> {
  open(): Promise<AttemptView>;
}

const loadStudy = () => import('../study');

/** Null while a study waits to hear whether the learner takes part. */
function unlessInvited(error: unknown): null {
  if (error instanceof RequestError && error.code === 'CONSENT_FIRST') return null;
  throw error;
}

/** One learner's way through an activity, or a preview of it. */
export function Learner({ open, onExit }: LearnerProps): VNode {
  const [opening, setOpening] = useState({ open, count: 0 });
  const [setAside, setSetAside] = useState(0);
  const reopen = (again: LearnerProps['open']): void => setOpening({ open: again, count: opening.count + 1 });
  useFrameHeight('screen');

  async function load(): Promise<Pick<FlowProps, 'view' | 'game' | 'study'> | null> {
    const opened = await opening.open().catch(unlessInvited);
    if (!opened) return null;
    const { view, setAside: lost } = await resume(opened);
    if (lost > 0) setSetAside(lost);
    const [game, study] = await Promise.all([
      gameViews[view.progress.settings.game].play(),
      view.progress.study || isPlaytest() ? loadStudy() : null,
    ]);
    return { view, game, study };
  }

  const startAgain =
    ({ id }: AttemptView) =>
    (lost: number) => {
      setSetAside(lost);
      reopen(() => request('GET', `/attempts/${id}`));
    };

  return (
    <>
      <Loaded key={opening.count} load={load}>
        {(loaded) =>
          loaded ? (
            <Flow {...loaded} onExit={onExit} onOutOfStep={startAgain(loaded.view)} />
          ) : (
            <Loaded load={loadStudy}>{({ Consent }) => <Consent onAnswered={() => reopen(open)} />}</Loaded>
          )
        }
      </Loaded>
      {setAside > 0 && (
        <Dialog title={t.movedOn.title} onClose={() => setSetAside(0)}>
          <p>{t.movedOn.words(setAside)}</p>
          <button class="button primary" autofocus onClick={() => setSetAside(0)}>
            {t.carryOn}
          </button>
        </Dialog>
      )}
    </>
  );
}
