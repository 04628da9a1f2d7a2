import type { VNode } from 'preact';
import type { Dashboard } from '../../../shared/api';
import { Names } from './Names';

export function Mistakes({ data: { mistakes, counts } }: { data: Dashboard }): VNode {
  if (mistakes.length === 0) {
    return (
      <p class="card nothing-yet">
        No mistake has become a habit. One is listed here when a learner makes it again and again, more often
        than carelessness would explain.
      </p>
    );
  }
  return (
    <>
      {mistakes.map((mistake) => (
        <section key={mistake.label} class="card mistake">
          <header>
            <div>
              <h2>{mistake.label}</h2>
              <p class="fine-print">Skill: {mistake.skill}</p>
            </div>
            <p class="share">
              <span>
                <strong>{mistake.count}</strong> of {counts.started} who started
              </span>
              <span class="track" aria-hidden="true">
                <span style={{ width: `${(100 * mistake.count) / counts.started}%` }} />
              </span>
            </p>
          </header>
          <dl>
            <div>
              <dt>From this class</dt>
              <dd>{mistake.example}</dd>
            </div>
            <div class="advice">
              <dt>Try next lesson</dt>
              <dd>{mistake.advice}</dd>
            </div>
          </dl>
          <Names group={mistake} />
        </section>
      ))}
    </>
  );
}
