import type { VNode } from 'preact';
import type { FormName } from '../../shared/assessment';
import { takesTests, type Step } from '../../shared/attempt';
import { QUIZ_NAMES } from '../assessment/words';
import { Icon, IconButton } from '../ui/Icon';
import { soundOn } from '../ui/sound';
import type { AttemptStore } from './attempt-store';
import { toggleFullScreen } from './frame';

const STEP_LABELS: Record<Step | FormName, string> = {
  ...QUIZ_NAMES,
  play: 'Play',
  survey: 'Your say',
  done: 'Result',
};
const SAVE_LABELS = { saved: 'Saved', saving: 'Saving', waiting: 'Waiting to save', ended: 'Not saved yet' };

interface TopBarProps {
  store: AttemptStore;
  step: Step | FormName;
  onExit?(): void;
}

export function TopBar({ store, step, onExit }: TopBarProps): VNode {
  const [tests, { survey }] = [takesTests(store.progress), store.progress.settings];
  const later = step === 'retention' && step;
  const steps = (
    [tests && 'pre', 'play', tests && 'post', survey && 'survey', later, 'done'] as const
  ).filter((name) => name !== false);
  const { status } = store.outbox;
  const sound = soundOn.use();
  return (
    <header class="top-bar">
      {onExit && (
        <button class="exit-preview" onClick={onExit}>
          End preview
        </button>
      )}
      <ol class="steps" aria-label="Steps">
        {steps.map((name, i) => (
          <li key={name} aria-current={name === step ? 'step' : undefined}>
            <span class="step-dot">{i < steps.indexOf(step) ? <Icon name="check" /> : i + 1}</span>
            <span class="step-label">{STEP_LABELS[name]}</span>
          </li>
        ))}
      </ol>
      <span class="save-mark" data-status={status} title={SAVE_LABELS[status]}>
        <Icon name={status === 'saved' ? 'cloudDone' : status === 'saving' ? 'cloud' : 'cloudOff'} />
        <span>{SAVE_LABELS[status]}</span>
      </span>
      <span class="visually-hidden" role="status">
        {status === 'waiting' &&
          'No connection. You can keep going, and your work will be saved when it is back.'}
      </span>
      <IconButton
        icon={sound ? 'sound' : 'soundOff'}
        label="Sound"
        pressed={sound}
        onClick={() => soundOn.set(!sound)}
      />
      {document.fullscreenEnabled && (
        <IconButton icon="expand" label="Full screen" onClick={toggleFullScreen} />
      )}
    </header>
  );
}
