import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  TUTORIAL,
  booleanRules,
  describeHint,
  explainMiss,
  formatLine,
  goalProgress,
  lessonOf,
  readLine,
  tokensOf,
  type BooleanState,
  type Direction,
} from '../../../../shared/games/boolean';
import { useKeys } from '../../../ui/keys';
import { Speak } from '../../../ui/Speak';
import { Frog, type Mood } from '../art/Frog';
import { LilyPad, Sign } from '../art/props';
import { useMusic } from '../audio/music';
import { sounds } from '../audio/sounds';
import { Board, type Marks } from '../board/Board';
import { BoardTable } from '../board/BoardTable';
import { isNumbered, isPractice, type Host } from '../host';
import { Tool } from '../Tool';
import { LevelEnd, type Exits } from './LevelEnd';
import { Restart } from './Restart';
import { Lamps, Status, matchCount } from './Status';
import { useTurns, type Turns } from './use-turns';
import { coaching } from './words';
import { Working, linesToExplain } from './Working';

const ARROWS: Record<string, Direction> = {
  ArrowLeft: 'left',
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowRight: 'right',
};
const CURSOR_KEYS: Record<string, Direction> = { w: 'up', a: 'left', s: 'down', d: 'right' };
/** Long enough to see the last lantern come on. */
const CHEER_MS = 900;

function marksOf(state: BooleanState, { beat, cursor, hint: asked }: Turns): Marks {
  if (beat) return {};
  const hint = lessonOf(state) ? describeHint(state) : asked;
  const [nearest] = explainMiss(state);
  // After another shift or a swap, the board may no longer hold the line that missed.
  const reads = nearest && formatLine(tokensOf(readLine(state.board, state.level.size, nearest.line)));
  const miss = reads === nearest?.text ? nearest : undefined;
  return {
    cursor,
    held: state.held?.id,
    suggested: hint?.move.type === 'shift' ? hint.move : undefined,
    outlined: hint?.makes ? { line: hint.makes, kind: 'aim' } : miss && { line: miss.line, kind: 'miss' },
  };
}

function moodOf({ last: { ending } }: BooleanState): Mood {
  return !ending ? 'calm' : ending.waves.length > 0 ? 'happy' : 'sad';
}

export function Level({ host, onHelp, ...exits }: Exits & { host: Host; onHelp(): void }): VNode {
  const { state, level, practice, hints, moves } = host.run!;
  const turns = useTurns(host);
  const board = useRef<HTMLDivElement>(null);
  const [dialog, setDialog] = useState<'working' | 'restart' | 'end' | null>(null);
  const close = (): void => setDialog(null);
  const status = turns.beat ? 'playing' : booleanRules.outcome(state).status;
  const focusBoard = (): void => board.current?.focus({ preventScroll: true });

  useMusic(status !== 'playing' ? status : isNumbered(level) ? 'play' : 'practice');
  useEffect(focusBoard, [turns.hint]);
  useEffect(() => {
    if (status === 'playing') return;
    (status === 'won' ? sounds.win : sounds.loss)();
    const timer = setTimeout(() => setDialog('end'), CHEER_MS);
    return () => clearTimeout(timer);
  }, [status]);

  useKeys(({ key, code, repeat, target }) => {
    // A keyboard with no Latin letters still has keys in these places.
    const cursorWay =
      CURSOR_KEYS[/^[a-z]$/i.test(key) ? key.toLowerCase() : code.replace('Key', '').toLowerCase()];
    const confirms = (key === 'Enter' || key === ' ') && !(target as Element).closest('button');
    if (!cursorWay && !ARROWS[key] && !confirms) return false;
    focusBoard();
    if (cursorWay) turns.moveCursor(cursorWay);
    else if (ARROWS[key]) turns.shift(ARROWS[key]);
    else if (!repeat) turns.confirm();
    return true;
  });

  const title = booleanRules.levelTitle(level);
  const words = turns.beat
    ? (turns.beat.caption ?? 'Ribbit!')
    : (turns.refusal ?? turns.hint?.text ?? coaching(state));
  const goals = goalProgress(state).map(({ text }) => text);
  const explainable = !turns.beat && !turns.hint && !lessonOf(state) && linesToExplain(state).length > 0;
  const restart = (): void =>
    isNumbered(level) && moves + hints > 0 ? setDialog('restart') : exits.onStart(level);
  return (
    <div
      class="level"
      data-size={state.level.size}
      data-lesson={level === TUTORIAL}
      data-showing={Boolean(turns.beat)}
    >
      <div class="top-row">
        <Tool icon="levels" label="Levels" onClick={exits.onLevels} />
        <Tool icon="again" label="Restart" onClick={restart} />
        <div class="plaque wood">
          <h1>{isPractice(level) ? 'Practice' : title}</h1>
          {isNumbered(level) && (practice || hints > 0) && <em>Practice</em>}
          <span>
            Matches <strong data-shows="matches">{matchCount(turns.tally)}</strong>
          </span>
        </div>
        {level !== TUTORIAL && <Tool icon="hint" label="Hint" onClick={turns.askForHint} />}
        <Tool icon="help" label="Help" onClick={onHelp} />
      </div>
      <Status state={turns.tally} />
      <div class="stage">
        <Lamps state={turns.tally} />
        <Board
          size={state.level.size}
          scene={turns.scene}
          marks={marksOf(state, turns)}
          listener={turns}
          boardRef={board}
        />
        <BoardTable state={state} />
      </div>
      <div class="guide">
        <div class="speech parchment">
          <p>
            {words}{' '}
            {explainable && (
              <button class="why" onClick={() => setDialog('working')}>
                Why?
              </button>
            )}
          </p>
          <Speak text={level === TUTORIAL ? words : [words, ...goals].join(' ')} />
        </div>
        <div class="perch">
          <Frog mood={turns.refusal ? 'calm' : moodOf(state)} />
          <LilyPad />
        </div>
      </div>
      <p class="key-tips parchment">
        <span>Drag a block, or:</span>
        <span>
          <kbd>W A S D</kbd> cursor
        </span>
        <span>
          <kbd>Arrows</kbd> slide
        </span>
        <span>
          <kbd>Enter</kbd> confirm
        </span>
      </p>
      <div class="pad">
        {Object.values(ARROWS).map((direction) => (
          <button
            key={direction}
            class="button"
            data-direction={direction}
            aria-label={`Slide ${direction}`}
            onClick={() => turns.shift(direction)}
          >
            <Sign name="arrow" />
          </button>
        ))}
        <button class={state.held ? 'button confirm primary' : 'button confirm'} onClick={turns.confirm}>
          Confirm
        </button>
      </div>
      <div class="visually-hidden" role="status">
        <p key={turns.heard.count}>{turns.heard.words}</p>
        <p>{lessonOf(state) && coaching(state)}</p>
      </div>
      {dialog === 'working' && <Working state={state} onClose={close} />}
      {dialog === 'restart' && <Restart host={host} onStart={exits.onStart} onClose={close} />}
      {dialog === 'end' && <LevelEnd host={host} {...exits} />}
    </div>
  );
}
