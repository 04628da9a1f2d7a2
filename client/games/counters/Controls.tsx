import type { VNode } from 'preact';
import { BOMBS } from '../../../shared/games/counters';
import { Basket, Bomb, Glyph } from './art/things';
import type { Swipe } from './strokes';

interface ControlsProps {
  bombs: number;
  /** The control that the tutorial or a hint points at. */
  suggested?: string;
  onPress(action: Swipe): void;
}

export function Bombs({ left }: { left: number }): VNode {
  return (
    <span class="bombs">
      {Array.from({ length: BOMBS }, (_, i) => (
        <Bomb key={i} spent={i >= left} />
      ))}
    </span>
  );
}

export function Controls({ bombs, suggested, onPress }: ControlsProps): VNode {
  return (
    <div class="controls">
      <button
        class="patch rose"
        aria-label={`Bomb, ${bombs} left`}
        aria-keyshortcuts="ArrowDown"
        data-suggested={suggested === 'bomb'}
        onClick={() => onPress('bomb')}
      >
        <Bombs left={bombs} />
        <span>
          Bomb <Glyph name="down" />
        </span>
      </button>
      <Basket />
      <button
        class="patch"
        aria-keyshortcuts="ArrowRight"
        data-suggested={suggested === 'submit'}
        onClick={() => onPress('submit')}
      >
        Submit <Glyph name="right" />
      </button>
    </div>
  );
}

/** Shows what lifting the finger would do, while there is time to slide back. */
export function SwipeSign({ swipe, ready }: { swipe: Swipe; ready: boolean }): VNode {
  return (
    <p class={`swipe-sign patch ${swipe === 'bomb' ? 'rose' : ''}`} data-ready={ready} aria-hidden="true">
      {ready ? `Let go to ${swipe}` : 'Keep going'}
      <Glyph name={swipe === 'bomb' ? 'down' : 'right'} />
    </p>
  );
}
