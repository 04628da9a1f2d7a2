import type { VNode } from 'preact';
import type { Result } from '../../shared/api';
import { ResultDetails } from '../assessment/ResultDetails';
import { formatScore } from '../ui/format';
import { Heading } from '../ui/Heading';
import { Loaded } from '../ui/Loaded';
import { Speak } from '../ui/Speak';
import { useTitle } from '../ui/title';
import type { AttemptStore } from './attempt-store';
import { t } from './messages';

const POLL_MS = 2000;

function gradebookWords(
  { score, delivery: { state, deliveredScore }, grading, excused }: Result,
  preview: boolean,
): string {
  if (preview) return t.result.preview;
  if (excused) return t.result.excused;
  if (grading.basis === 'none' || state === 'ungraded') return t.result.ungraded;
  if (score === null) return t.result.noGrade;
  if (state === 'delivered') return t.result.delivered(formatScore(score));
  const words = state === 'parked' ? t.result.parked : t.result.onItsWay;
  return deliveredScore === null ? words : `${words} ${t.result.meanwhile(formatScore(deliveredScore))}`;
}

export function ResultPage({ store, onPlay }: { store: AttemptStore; onPlay(): void }): VNode {
  useTitle(t.result.title);
  // A study's plain practice ends here with the game still to come.
  const played = store.progress.run !== null || !store.progress.study;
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
                  {result.levels.every((level) => level.done)
                    ? t.result.allDone
                    : played
                      ? t.result.thanks
                      : t.result.wellDone}
                </Heading>
                <p class="with-speak">
                  <span role="status">{words}</span> <Speak text={words} />
                </p>
                <button class="button primary" onClick={onPlay}>
                  {played ? t.result.playMore : t.result.play}
                </button>
              </div>
            </section>
            <ResultDetails result={played ? result : { ...result, levels: [] }} />
          </div>
        );
      }}
    </Loaded>
  );
}
