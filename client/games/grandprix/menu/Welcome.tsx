import type { VNode } from 'preact';
import type { Operation } from '../../../../shared/games/grandprix';
import { Heading } from '../../../ui/Heading';
import { Speak } from '../../../ui/Speak';
import { Skyline } from './Skyline';

interface WelcomeProps {
  operation: Operation;
  onLearn(): void;
  onSkip(): void;
}

export function Welcome({ operation, onLearn, onSkip }: WelcomeProps): VNode {
  const words = `Roll the dice, ${operation === 'product' ? 'multiply' : 'add'} them, and race your ship round the planets!`;
  return (
    <div class="gp-menu gp-welcome">
      <Skyline />
      <header>
        <Heading>Sol Grand Prix</Heading>
        <p class="with-speak">
          {words} <Speak text={words} />
        </p>
      </header>
      <footer class="actions">
        <button class="button sunny" onClick={onLearn}>
          Let’s fly!
        </button>
        <button class="button glass" onClick={onSkip}>
          I know how to play
        </button>
      </footer>
    </div>
  );
}
