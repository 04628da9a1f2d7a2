import type { VNode } from 'preact';
import { explainLoss, personalBests, sceneAt, type RunningSum } from '../../../../shared/games/counters';
import { Dialog } from '../../../ui/Dialog';
import { counted } from '../../../ui/format';
import { Icon } from '../../../ui/Icon';
import { Sheep } from '../art/Sheep';
import { Glyph } from '../art/things';
import type { Host } from '../host';
import { SumTrail } from '../SumTrail';

/** The ways out of a run. */
export interface Exits {
  newGame(): void;
  toTitle(): void;
}

/** Names the record that this game has set, if there was one to beat. */
function recordOf({ runs }: Host): string | null {
  const [before, now] = [personalBests(runs.slice(0, -1)), personalBests(runs)];
  if (before.collected === 0) return null;
  if (now.cleared > before.cleared) return 'Your best level yet!';
  return now.collected > before.collected ? 'A new high score!' : null;
}

interface EndingProps {
  host: Host;
  exits: Exits;
}

export function Cleared(props: EndingProps & { made: RunningSum; onNext(): void }): VNode {
  const { host, made, exits, onNext } = props;
  const { state } = host.run!;
  const { status, cleared, counter, largestCube, hinted } = sceneAt(state, state.clockMs);
  const top = status === 'won';
  const atGoal = cleared === host.settings.goal && !hinted;
  const title = top
    ? 'You cleared every level!'
    : atGoal
      ? 'You reached the goal!'
      : `Level ${cleared} cleared!`;
  const result = `You made exactly ${made.sum}.`;
  const next = top
    ? 'There is no higher counter. What a head for sums!'
    : `Next, make ${counter} with cubes up to ${largestCube}.`;
  const record = recordOf(host);
  const goOn = top ? exits.toTitle : onNext;
  return (
    <Dialog title={title} speech={`${result} ${next}`} class="felt" onClose={goOn}>
      <div class="verdict">
        <Sheep mood="glad" />
        <p>
          <strong>{result}</strong> {next} {record && <mark>{record}</mark>}
        </p>
      </div>
      <SumTrail {...made} />
      <div class="actions">
        {(atGoal || top) && (
          <button class="patch plain" onClick={host.leave}>
            {host.leaveLabel}
          </button>
        )}
        <button class="patch" autofocus onClick={goOn}>
          {top ? 'Menu' : 'Next level'} <Glyph name="right" />
        </button>
      </div>
    </Dialog>
  );
}

export function Lost({ host, exits }: EndingProps): VNode {
  const { state } = host.run!;
  const loss = explainLoss(state)!;
  const record = recordOf(host);
  return (
    <Dialog title="Not this time" speech={`${loss.reason} ${loss.tip}`} class="felt" onClose={exits.toTitle}>
      <div class="verdict">
        <Sheep mood="sorry" />
        <p>
          <strong>{loss.reason}</strong>
        </p>
      </div>
      <SumTrail {...loss} />
      <p class="tip">{loss.tip}</p>
      <p class="fine-print">
        This game: {counted(state.cleared, 'level')} and {counted(state.collected, 'cube')}.{' '}
        {record && <mark>{record}</mark>}
      </p>
      <div class="actions">
        <button class="patch plain" onClick={exits.toTitle}>
          Menu
        </button>
        <button class="patch" autofocus onClick={exits.newGame}>
          <Icon name="again" /> Play again
        </button>
      </div>
    </Dialog>
  );
}

const READY =
  'In the real game you have three bombs, and a wrong sum sends you back to level 1. Take your time!';

export function TutorialDone({ exits }: { exits: Exits }): VNode {
  return (
    <Dialog title="You are ready!" speech={READY} class="felt" onClose={exits.toTitle}>
      <div class="verdict">
        <Sheep mood="glad" />
        <p>{READY}</p>
      </div>
      <div class="actions">
        <button class="patch" autofocus onClick={exits.newGame}>
          Play level 1 <Glyph name="right" />
        </button>
      </div>
    </Dialog>
  );
}
