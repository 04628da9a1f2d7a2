import type { VNode } from 'preact';
import { levelChoices, levelInfo } from '../../../../shared/games/boolean';
import { Dialog } from '../../../ui/Dialog';
import { Frog } from '../art/Frog';
import { Tiles } from '../art/Tile';
import { levelInPlay, type Host } from '../host';

interface LevelCardProps {
  host: Host;
  level: string;
  onPlay(): void;
  onClose(): void;
}

/** What a level asks for, before it starts. */
export function LevelCard({ host, level, onPlay, onClose }: LevelCardProps): VNode {
  const { title, name, tip, goals, size, moveLimit } = levelInfo(level)!;
  const best = levelChoices(host.settings, host.runs).find(({ id }) => id === level)?.bestScore;
  const limit = `You have ${moveLimit} moves on a ${size} by ${size} board.`;
  return (
    <Dialog
      title={`${title}: ${name}`}
      speech={[tip, ...goals.map(({ text }) => text), limit].join(' ')}
      class="scroll"
      onClose={onClose}
    >
      <div class="scrolling" tabIndex={0} role="group" aria-label="Goals">
        <div class="frog-says">
          <Frog />
          <p>{tip}</p>
        </div>
        <ul class="goal-list">
          {goals.map(({ kind, text, example }) => (
            <li key={kind}>
              <strong>{text}</strong>
              <span class="visually-hidden">For example:</span>
              <Tiles tokens={example} />
            </li>
          ))}
        </ul>
      </div>
      <p class="limit">
        {limit} {best ? `Your best score is ${best}.` : 'Fewer moves score more.'}
      </p>
      <button class="button primary" autofocus onClick={onPlay}>
        {levelInPlay(host) === level ? 'Resume' : 'Start'}
      </button>
    </Dialog>
  );
}
