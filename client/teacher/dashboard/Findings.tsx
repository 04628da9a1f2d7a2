import type { VNode } from 'preact';
import type { Dashboard } from '../../../shared/api';
import { counted, formatShare } from '../../ui/format';

export function Mistakes({ data: { mistakes, measures } }: { data: Dashboard }): VNode {
  return (
    <section class="card">
      <h2>How they play</h2>
      {measures
        .filter(({ of }) => of > 0)
        .map(({ label, count, of }) => (
          <p key={label}>
            {label}: <strong>{formatShare(count / of)}</strong> ({count} of {of})
          </p>
        ))}
      {mistakes.length === 0 && <p class="muted">No mistake has become a habit.</p>}
      {mistakes.map(({ label, learners, example, advice }) => (
        <div key={label}>
          <h3>
            {label}: {learners.join(', ')}
          </h3>
          <p>
            <span class="muted">{example}</span> {advice}
          </p>
        </div>
      ))}
    </section>
  );
}

export function SurveyResults({ data: { survey, comments } }: { data: Dashboard }): VNode {
  const answered = survey.filter(({ counts }) => counts.some(Boolean));
  return (
    <section class="card">
      <h2>What they said</h2>
      {answered.length + comments.length === 0 && <p class="muted">Nobody has answered the survey yet.</p>}
      {answered.map(({ text, labels, counts }) => (
        <p key={text}>
          <strong>{text}</strong>
          <br />
          {labels.flatMap((label, i) => (counts[i] ? `${label}: ${counts[i]}` : [])).join(' · ')}
        </p>
      ))}
      {comments.length > 0 && (
        <details>
          <summary>{counted(comments.length, 'comment')}</summary>
          <ul class="comments">
            {comments.map((comment, i) => (
              <li key={i}>{comment}</li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
