import type { VNode } from 'preact';
import type { GrandPrixSettings } from '../../../shared/games/grandprix';
import { Dialog } from '../../ui/Dialog';
import { GOAL, MARKS, ruleLines } from './words';

interface HelpProps {
  settings: GrandPrixSettings;
  onClose(): void;
  onTutorial?(): void;
}

export function Help({ settings, onClose, onTutorial }: HelpProps): VNode {
  const lines = ruleLines(settings);
  return (
    <Dialog
      title="How to play"
      class="gp-help"
      speech={[GOAL, ...lines.flat(), MARKS].join(' ')}
      onClose={onClose}
    >
      <p>{GOAL}</p>
      <dl>
        {lines.map(([title, words]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{words}</dd>
          </div>
        ))}
      </dl>
      <p class="fine-print">
        {MARKS}{' '}
        <span class="gp-keys">
          With a keyboard, type your answer, pick a move with the arrows, and press Enter.
        </span>
      </p>
      <div class="actions">
        <button class="button primary" autofocus onClick={onClose}>
          Got it
        </button>
        {onTutorial && (
          <button class="button" onClick={onTutorial}>
            Show me how
          </button>
        )}
      </div>
    </Dialog>
  );
}
