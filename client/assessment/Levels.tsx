import type { VNode } from 'preact';
import type { Result } from '../../shared/api';
import { formatShare } from '../ui/format';
import { t } from './messages';

/** The marks for each level, and what the grade is made of. */
export function Levels({ levels, grading: { basis, tries } }: Pick<Result, 'levels' | 'grading'>): VNode {
  const gameCounts = basis === 'game' || basis === 'mix';
  return (
    <section class="card">
      <h2>{t.levels.title}</h2>
      <table class="levels">
        <thead>
          <tr>
            <th>{t.levels.level}</th>
            <th>
              {t.levels.tries[tries]} {gameCounts && t.levels.counts}
            </th>
            <th>{t.levels.tries.latest}</th>
          </tr>
        </thead>
        <tbody>
          {levels.map(({ title, grade, latest, done }) => (
            <tr key={title}>
              <th scope="row">
                {title} {!done && <span class="fine-print">{t.levels.notFinished}</span>}
              </th>
              <td>
                <strong>{formatShare(grade)}</strong>
              </td>
              <td>{formatShare(latest)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="fine-print">
        {t.levels.basis[basis]} {gameCounts && t.levels.gradebookGets[tries]}
      </p>
    </section>
  );
}
