import type { VNode } from 'preact';
import {
  TARGETS_PER_LEVEL,
  TUTORIAL,
  bublzRules,
  shortestRoute,
  targetsWon,
} from '../../../shared/games/bublz';
import { Dialog } from '../../ui/Dialog';
import { Icon } from '../../ui/Icon';
import { Friend, GUIDE } from './Friend';
import { nextLevel, type Host } from './host';
import { t } from './messages';
import { NumberLine, describeRoute } from './NumberLine';
import { Stars, starsFor } from './Stars';

interface LevelEndProps {
  host: Host;
  onStart(level: string, again?: boolean): void;
  onMap(): void;
}

function TutorialEnd({ host, onStart, onMap }: LevelEndProps): VNode {
  const words = t.end.tutorial;
  const level = nextLevel(host) ?? String(host.settings.levels[0]);
  return (
    <Dialog title={t.end.tutorialTitle} speech={words} class="level-end" onClose={onMap}>
      <p class="freed">
        <Friend level={GUIDE} /> {words}
      </p>
      <button class="button primary" autofocus onClick={() => onStart(level)}>
        {t.end.playLevel(level)} <Icon name="onward" />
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
  const title = justFreed ? t.end.freed(t.friends[Number(level) - 1]!) : t.end.cheers[stars]!;
  const next = nextLevel(host);
  const [onward, goOn] = !justFreed
    ? [t.end.nextTarget, () => onStart(level)]
    : next
      ? [t.end.playLevel(next), () => onStart(next)]
      : [t.end.seeFriends, onMap];
  const speech = t.end.speech(score, moves, state.fewest, describeRoute(shortest));

  return (
    <Dialog title={title} speech={speech} class="level-end" onClose={onMap}>
      <div class="prize">
        {justFreed && <Friend level={level} />}
        <Stars count={stars} />
        <p>
          <strong>{score}</strong> {practice || hints > 0 ? t.end.practicePoints : t.end.points}
        </p>
      </div>
      <p class="route own">
        <strong>{t.end.own(moves)}</strong> {describeRoute(state.route)}
      </p>
      <NumberLine own={state.route} shortest={shortest} target={state.target} />
      <p class="route shortest">
        <strong>{t.end.shortest(state.fewest)}</strong> {describeRoute(shortest)}
      </p>
      <div class="actions">
        <button class="button primary" autofocus onClick={goOn}>
          {onward} <Icon name="onward" />
        </button>
        <button class="button" onClick={() => onStart(level, true)}>
          <Icon name="again" /> {t.end.practise(state.target)}
        </button>
      </div>
    </Dialog>
  );
}
