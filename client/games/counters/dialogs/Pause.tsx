import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Scene } from '../../../../shared/games/counters';
import { Dialog } from '../../../ui/Dialog';
import { Icon } from '../../../ui/Icon';
import { Sheep } from '../art/Sheep';
import { CalmSwitch } from '../CalmSwitch';
import type { Exits } from './Endings';

interface PauseProps {
  scene: Scene;
  exits: Exits;
  onCalm(calm: boolean): void;
  onClose(): void;
}

const WAITING = 'Your cubes are safe in the basket. Keep their sum in your head!';
const AFRESH = 'You go back to level 1 with three new bombs. You keep your best level and your high score.';

function Restart({ onYes, onNo }: { onYes(): void; onNo(): void }): VNode {
  return (
    <Dialog title="Start again?" speech={AFRESH} class="felt" onClose={onNo}>
      <div class="verdict">
        <Sheep />
        <p>{AFRESH}</p>
      </div>
      <div class="actions">
        <button class="patch plain" onClick={onYes}>
          <Icon name="again" /> Restart
        </button>
        <button class="patch" autofocus onClick={onNo}>
          Keep this game
        </button>
      </div>
    </Dialog>
  );
}

export function Pause({ scene, exits, onCalm, onClose }: PauseProps): VNode {
  const [restarting, setRestarting] = useState(false);
  if (restarting) return <Restart onYes={exits.newGame} onNo={() => setRestarting(false)} />;
  return (
    <Dialog title="Paused" speech={WAITING} class="felt" onClose={onClose}>
      <div class="verdict">
        <Sheep />
        <p>{WAITING}</p>
      </div>
      <CalmSwitch calm={scene.calm} onChange={onCalm} />
      <div class="actions">
        <button class="patch plain" onClick={exits.toTitle}>
          Menu
        </button>
        {scene.tutorial ? (
          <button class="patch plain" onClick={exits.newGame}>
            Skip practice
          </button>
        ) : (
          <button class="patch plain" onClick={() => setRestarting(true)}>
            <Icon name="again" /> Restart
          </button>
        )}
        <button class="patch" autofocus onClick={onClose}>
          Keep playing
        </button>
      </div>
    </Dialog>
  );
}
