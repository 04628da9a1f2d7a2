import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { POINTS, goalProgress, type BooleanState } from '../../../../shared/games/boolean';
import { Dialog } from '../../../ui/Dialog';
import { Tick } from '../../../ui/fields';
import { Frog } from '../art/Frog';
import { Sign } from '../art/props';
import { Tile } from '../art/Tile';
import { musicOn } from '../audio/music';
import { KEEPERS, examplesOf, ruleOf } from './cast';
import { Examples } from './Examples';

const TEXTS = {
  Rules: [
    'Slide rows and columns until a whole line is true, or false if the level says so. Rows read left to right, and columns top to bottom.',
    'Sliding a block costs one move. Sliding the same block again is free. Confirm, or slide another block, to end the move and clear your line.',
    `A match scores ${POINTS.player}, a chain made by falling blocks ${POINTS.chain}, and each spare move ${POINTS.spareMove}.`,
    'Brackets go first, then NOT, then AND, then OR, then =.',
  ],
  Controls: [
    'Touch or mouse: drag a block along its row or column. Or tap it, then use the arrow buttons. Press Confirm to end your move.',
    'Keyboard: W, A, S and D move the cursor. The arrow keys slide its row or column. Enter or Space confirms. Tab reaches the buttons.',
    'Any press on the board skips the showing of a match. The speaker in the top bar turns sound on.',
  ],
  Credits: [
    'This game follows Boolean Bonanza, an educational game design document by Mercedes Mathews (2024).',
    'The code, words, pixel art and music were made for Playproof.',
    `Starring Blurbus, with ${KEEPERS.map(({ frog }) => frog).join(', ')}.`,
  ],
};

const ORDER = ['(', 'NOT', 'AND', 'OR', '='] as const;
const TOPICS = ['Rules', 'Blocks', 'Controls', 'Credits'] as const;
export type Topic = (typeof TOPICS)[number];

interface HelpProps {
  topic: Topic;
  /** The level being played, whose goals are spelt out. */
  state?: BooleanState;
  onClose(): void;
}

export function Help({ topic: first, state, onClose }: HelpProps): VNode {
  const [topic, setTopic] = useState(first);
  const [{ blocks, frog }, setKeeper] = useState(KEEPERS[1]!);
  const music = musicOn.use();
  const goals = topic === 'Rules' && state ? goalProgress(state).map(({ text }) => text) : [];
  const texts = topic === 'Blocks' ? [ruleOf(blocks)] : TEXTS[topic];
  return (
    <Dialog title="Help" speech={[...goals, ...texts].join(' ')} class="scroll help" onClose={onClose}>
      <div class="choices">
        {TOPICS.map((name) => (
          <button
            key={name}
            class="button"
            aria-pressed={name === topic}
            autofocus={name === first}
            onClick={() => setTopic(name)}
          >
            {name}
          </button>
        ))}
      </div>
      <div class="scrolling" tabIndex={0} role="group" aria-label={topic}>
        {goals.length > 0 && (
          <p>
            <strong>{goals.join(' ')}</strong>
          </p>
        )}
        {topic === 'Blocks' ? (
          <>
            <div class="choices block-choices">
              {KEEPERS.map((keeper) => (
                <button
                  key={keeper.frog}
                  aria-label={keeper.blocks.join(' and ')}
                  aria-pressed={keeper.frog === frog}
                  onClick={() => setKeeper(keeper)}
                >
                  <Tile token={keeper.blocks[0]!} />
                </button>
              ))}
            </div>
            <div aria-live="polite">
              <div class="frog-says">
                <Frog name={frog} />
                <p>{texts[0]}</p>
              </div>
              <Examples lines={examplesOf(blocks)} />
            </div>
          </>
        ) : (
          texts.map((text) => <p key={text}>{text}</p>)
        )}
        {topic === 'Rules' && (
          <div class="order">
            {ORDER.map((token, i) => [i > 0 && <Sign name="arrow" />, <Tile token={token} />])}
          </div>
        )}
        {topic === 'Controls' && (
          <Tick label="Play music when sound is on" checked={music} onChange={musicOn.set} />
        )}
        {topic === 'Credits' && (
          <div class="curtain-call">
            {KEEPERS.map((keeper) => (
              <Frog key={keeper.frog} name={keeper.frog} mood="happy" />
            ))}
          </div>
        )}
      </div>
    </Dialog>
  );
}
