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
import { locale } from '../../../ui/locale';
import { Frog } from '../art/Frog';
import { Tiles } from '../art/Tile';
import type { Host } from '../host';
import { t } from '../messages';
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
  if (level === TUTORIAL) return t.end.tutorial;
  const open = goalProgress(state, locale).filter((goal) => !goal.met);
  if (open.length > 0) {
    const needs = open.map(({ label, count, made }) => `${count - made} × ${label}`).join(', ');
    return t.end.lost(needs);
  }
  if (practice || hints > 0) return t.end.practice;
  if (tries === 'first' && standing.levels.some((own) => own.level === level && own.grade === 0)) {
    return t.end.laterTry;
  }
  return t.end.won(movesLeft(state)!);
}

export function LevelEnd({ host, onStart, onChoose, onLevels }: Exits & { host: Host }): VNode {
  const { state, level } = host.run!;
  const { status, score } = booleanRules.outcome(state);
  const won = status === 'won';
  const next =
    host.finished && level !== TUTORIAL ? String(Number(level) + 1) : nextLevel(host.settings, host.runs);
  const title = level === TUTORIAL ? t.end.tutorialTitle : t.end.title(level, won);
  const words = verdict(host);
  const leaving = won && host.finished && host.settings.levels.includes(Number(level));
  return (
    <Dialog
      title={title}
      speech={`${words} ${t.end.points(score)}.`}
      class="scroll level-end"
      onClose={onLevels}
    >
      <Lamps state={state} />
      <div class="frog-says">
        <Frog mood={won ? 'happy' : 'sad'} />
        <p>
          <strong class="score">{t.end.points(score)}</strong> {words}
        </p>
      </div>
      <div class="scrolling" tabIndex={0} role="group" aria-label={t.end.matches}>
        <h3>
          {t.end.matches}: {state.matches.length}
        </h3>
        <ol class="match-list">
          {state.matches.map(({ text, by }, i) => (
            <li key={i}>
              <Tiles tokens={parseLine(text)} />
              <span>
                {by === 'chain' && `${t.end.chain} `}+{POINTS[by]}
              </span>
            </li>
          ))}
        </ol>
        {!won && (
          <p class="last-move">
            {t.end.lastMove} {coaching(state)}
          </p>
        )}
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
          {won ? t.playLevel(next) : t.end.newBoard}
        </button>
        {level !== TUTORIAL && (
          <button class="button" onClick={() => onStart(level, !won)}>
            {won ? t.end.replay : t.end.practise}
          </button>
        )}
        <button class="button" onClick={onLevels}>
          {t.levels}
        </button>
      </div>
    </Dialog>
  );
}
