import type { VNode } from 'preact';
import type { Result } from '../../shared/api';
import { ResultDetails } from '../assessment/ResultDetails';
import { formatScore } from '../ui/format';
import { Heading } from '../ui/Heading';
import { Loaded } from '../ui/Loaded';
import { Speak } from '../ui/Speak';
import type { AttemptStore } from './attempt-store';

const POLL_MS = 2000;

function gradebookWords(
  { score, delivery: { state, deliveredScore }, grading, excused }: Result,
  preview: boolean,
): string {
  if (preview) return 'This is a preview, so no grade is sent.';
  if (excused) return 'Your teacher has excused you, so this does not count for a grade.';
  if (grading.basis === 'none' || state === 'ungraded') return 'This activity does not go in the gradebook.';
  if (score === null) return 'You have no grade yet. Play some more to earn one.';
  if (state === 'delivered') return `Your grade of ${formatScore(score)} is in the gradebook.`;
  const meanwhile = deliveredScore === null ? '' : ` For now it has ${formatScore(deliveredScore)}.`;
  return state === 'parked'
    ? `Your grade is safe here, but the gradebook has not taken it. Your teacher can see why.${meanwhile}`
    : `Your grade is on its way to the gradebook. You do not need to wait.${meanwhile}`;
}

export function ResultPage({ store, onPlay }: { store: AttemptStore; onPlay(): void }): VNode {
  const pollMs = (result: Result): number | null => (result.delivery.state === 'waiting' ? POLL_MS : null);
  return (
    <Loaded key={store.progress.notices} load={() => store.read<Result>('/result')} pollMs={pollMs}>
      {(result) => {
        const words = gradebookWords(result, store.view.preview);
        return (
          <div class="page result">
            <section class="card result-head">
              {result.score !== null && (
                <p class="score-ring" style={{ '--share': `${result.score}%` }}>
                  <span>{formatScore(Math.floor(result.score))}</span>
                </p>
              )}
              <div>
                <Heading>
                  {result.levels.every((level) => level.done) ? 'You did it!' : 'Thanks for playing!'}
                </Heading>
                <p class="with-speak">
                  <span role="status">{words}</span> <Speak text={words} />
                </p>
                <button class="button primary" onClick={onPlay}>
                  Play some more
                </button>
              </div>
            </section>
            <ResultDetails result={result} />
          </div>
        );
      }}
    </Loaded>
  );
}
