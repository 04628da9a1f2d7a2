import type { VNode } from 'preact';
import { Dialog } from '../../../ui/Dialog';
import type { Host } from '../host';

interface RestartProps {
  host: Host;
  onStart(level: string, again: boolean): void;
  onClose(): void;
}

export function Restart({ host, onStart, onClose }: RestartProps): VNode {
  const words =
    host.tries === 'first'
      ? 'Only your first try at a level counts for marks, and restarting ends this try.'
      : 'A new board can earn marks. The same board again is practice.';
  return (
    <Dialog title="Restart this level?" speech={words} onClose={onClose}>
      <p>{words}</p>
      <div class="actions">
        <button class="button primary" autofocus onClick={onClose}>
          Keep playing
        </button>
        <button class="button" onClick={() => onStart(host.run!.level, false)}>
          New board
        </button>
        <button class="button" onClick={() => onStart(host.run!.level, true)}>
          Same board
        </button>
      </div>
    </Dialog>
  );
}
