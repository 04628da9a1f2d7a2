import type { VNode } from 'preact';
import {
  POINTS,
  TUTORIAL,
  booleanRules,
  goalProgress,
  movesLeft,
  nextLevel,
  parseLine,
} from '../../../../shared/games/boolean';
import { Dialog } from '../../../ui/Dialog';
import { counted } from '../../../ui/format';
import { Frog } from '../art/Frog';
import { Tiles } from '../art/Tile';
import type { Host } from '../host';
import { Lamps } from './Status';
import { coaching } from './words';

export interface Exits {
  onStart(level: string, again?: boolean): void;
  /** Shows a level's information, from where it can be started. */
  onChoose(level: string): void;
  onLevels(): void;
}

function verdict({ run, tries, standing }: Host): string {
  const { state, level, practice, hints } = run!;
  if (level === TUTORIAL) return 'Three lanterns lit! You are ready to light the whole pond.';
  const open = goalProgress(state).filter((goal) => !goal.met);
  if (open.length > 0) {
    const needs = open.map(({ label, count, made }) => `${count - made} × ${label}`).join(', ');
    return `Out of moves. We still needed ${needs}.`;
  }
  if (practice || hints > 0) return 'The lanterns are lit! This go was practice, so it earns no marks.';
  if (tries === 'first' && standing.levels.some((own) => own.level === level && own.grade === 0)) {
    return 'The lanterns are lit! Only your first try counts for marks.';
  }
  return `The lanterns are lit, with ${counted(movesLeft(state)!, 'move')} to spare!`;
}

export function LevelEnd({ host, onStart, onChoose, onLevels }: Exits & { host: Host }): VNode {
  const { state, level } = host.run!;
  const { status, score } = booleanRules.outcome(state);
  const won = status === 'won';
  const next =
    host.finished && level !== TUTORIAL ? String(Number(level) + 1) : nextLevel(host.settings, host.runs);
  const title = `${booleanRules.levelTitle(level)}${level === TUTORIAL ? ':' : ''} ${won ? 'complete!' : 'incomplete'}`;
  const words = verdict(host);
  const leaving = won && host.finished && host.settings.levels.includes(Number(level));
  return (
    <Dialog title={title} speech={`${words} ${score} points.`} class="scroll level-end" onClose={onLevels}>
      <Lamps state={state} />
      <div class="frog-says">
        <Frog mood={won ? 'happy' : 'sad'} />
        <p>
          <strong class="score">{score} points</strong> {words}
        </p>
      </div>
      <div class="scrolling" tabIndex={0} role="group" aria-label="Matches made">
        <h3>Matches made: {state.matches.length}</h3>
        <ol class="match-list">
          {state.matches.map(({ text, by }, i) => (
            <li key={i}>
              <Tiles tokens={parseLine(text)} />
              <span>
                {by === 'chain' && 'chain '}+{POINTS[by]}
              </span>
            </li>
          ))}
        </ol>
        {!won && <p class="last-move">Last move: {coaching(state)}</p>}
      </div>
      <div class="actions">
        {leaving && (
          <button class="button primary" autofocus onClick={host.leave}>
            {host.leaveLabel}
          </button>
        )}
        <button
          class={leaving ? 'button' : 'button primary'}
          autofocus={!leaving}
          onClick={() => (won ? onChoose(next) : onStart(level))}
        >
          {won ? `Play level ${next}` : 'Try a new board'}
        </button>
        {level !== TUTORIAL && (
          <button class="button" onClick={() => onStart(level, !won)}>
            {won ? 'Replay' : 'Practise this one'}
          </button>
        )}
        <button class="button" onClick={onLevels}>
          Levels
        </button>
      </div>
    </Dialog>
  );
}
