import type { VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Dashboard } from '../../../shared/api';
import { counted } from '../../ui/format';
import { ViewContext } from './view';

/** Each question is a small table whose cells are its bars, so one view serves the eye and a screen reader. */
export function SurveyResults({ data: { survey, comments } }: { data: Dashboard }): VNode {
  const { hideNames, report } = useContext(ViewContext);
  const answered = survey.filter(({ counts }) => counts.some(Boolean));
  return (
    <section class="card">
      <h2>What they said</h2>
      {answered.length + comments.count === 0 && (
        <p class="nothing-yet">Nobody has answered the survey yet.</p>
      )}
      <div class="ratings-grid">
        {answered.map(({ text, labels, counts }) => (
          <table key={text}>
            <caption>{text}</caption>
            <tbody>
              {labels.map((label, i) => (
                <tr key={label}>
                  <th scope="row">{label}</th>
                  <td>
                    <span class="bar" style={{ width: `${(80 * counts[i]!) / Math.max(...counts)}%` }} />{' '}
                    {counts[i]}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        ))}
      </div>
      {comments.count > 0 && (
        <details open={report}>
          <summary>{counted(comments.count, 'comment')}</summary>
          {hideNames && <p class="fine-print">Comments can hold names, so they are hidden too.</p>}
          <ul class="comments">
            {comments.texts.map((comment, i) => (
              <li key={i} dir="auto">
                {comment}
              </li>
            ))}
          </ul>
          {!hideNames && comments.texts.length < comments.count && (
            <p class="fine-print">{comments.texts.length} of them are shown.</p>
          )}
        </details>
      )}
    </section>
  );
}
