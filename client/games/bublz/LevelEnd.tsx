import type { VNode } from 'preact';
import {
  TARGETS_PER_LEVEL,
  TUTORIAL,
  bublzRules,
  shortestRoute,
  targetsWon,
} from '../../../shared/games/bublz';
import { Dialog } from '../../ui/Dialog';
import { counted } from '../../ui/format';
import { Icon } from '../../ui/Icon';
import { Friend, GUIDE, friendName } from './Friend';
import { nextLevel, type Host } from './host';
import { NumberLine, describeRoute } from './NumberLine';
import { Stars, starsFor } from './Stars';

interface LevelEndProps {
  host: Host;
  onStart(level: string, again?: boolean): void;
  onMap(): void;
}

const CHEERS = ['', 'You got there!', 'Nicely done!', 'Perfect!'];

function TutorialEnd({ host, onStart, onMap }: LevelEndProps): VNode {
  const words =
    'Those are your three moves. Now think before you press: the fewer moves you take, the more stars you win.';
  const level = nextLevel(host) ?? String(host.settings.levels[0]);
  return (
    <Dialog title="You made 7!" speech={words} class="level-end" onClose={onMap}>
      <p class="freed">
        <Friend level={GUIDE} /> {words}
      </p>
      <button class="button primary" autofocus onClick={() => onStart(level)}>
        Play level {level}
      </button>
    </Dialog>
  );
}

export function LevelEnd(props: LevelEndProps): VNode {
  const { host, onStart, onMap } = props;
  const { level, state, moves, practice, hints } = host.run!;
  if (level === TUTORIAL) return <TutorialEnd {...props} />;

  const { status, score } = bublzRules.outcome(state);
  const stars = status === 'won' ? starsFor(state.fewest / moves) : 0;
  const won = targetsWon(host.runs, level);
  const justFreed = won === TARGETS_PER_LEVEL && targetsWon(host.runs.slice(0, -1), level) < won;
  const shortest = shortestRoute(state.triplet, state.target);
  const title = justFreed ? `You freed ${friendName(level)}!` : CHEERS[stars] || 'Let’s try a fresh one';
  const next = nextLevel(host);
  const [onward, goOn] = !justFreed
    ? ['Next target', () => onStart(level)]
    : next
      ? [`Play level ${next}`, () => onStart(next)]
      : ['See my friends', onMap];
  const speech = `${score} points. You took ${counted(moves, 'move')}. The shortest way takes ${state.fewest}: ${describeRoute(shortest)}.`;

  return (
    <Dialog title={title} speech={speech} class="level-end" onClose={onMap}>
      <div class="prize">
        {justFreed && <Friend level={level} />}
        <Stars count={stars} />
        <p>
          <strong>{score}</strong> {practice || hints > 0 ? 'practice points' : 'points'}
        </p>
      </div>
      <p class="route own">
        <strong>You: {counted(moves, 'move')}</strong> {describeRoute(state.route)}
      </p>
      <NumberLine own={state.route} shortest={shortest} target={state.target} />
      <p class="route shortest">
        <strong>Shortest: {counted(state.fewest, 'move')}</strong> {describeRoute(shortest)}
      </p>
      <div class="actions">
        <button class="button primary" autofocus onClick={goOn}>
          {onward}
        </button>
        <button class="button" onClick={() => onStart(level, true)}>
          <Icon name="again" /> Practise {state.target}
        </button>
      </div>
    </Dialog>
  );
}
