import type { VNode } from 'preact';
import type { Result } from '../../shared/api';
import type { Grading } from '../../shared/attempt';
import { formatShare } from '../ui/format';
import './results.css';
import { Review } from './Review';
import { Skills } from './Skills';
import { QUIZ_NAMES } from './words';

const BASIS_WORDS: Record<Grading['basis'], string> = {
  game: 'The grade comes from the game.',
  post: 'The grade comes from the last quiz.',
  completion: 'The grade is for finishing.',
  mix: 'The grade mixes the game, the last quiz and finishing.',
  none: '',
};

/** The levels and the marked tests of one attempt, for its learner or their teacher. */
export function ResultDetails({ result }: { result: Result }): VNode {
  const { levels, tests, retakes, skills, retentionAt, grading } = result;
  const counts = grading.tries === 'best' ? 'Best' : 'First';
  const gameCounts = grading.basis === 'game' || grading.basis === 'mix';
  return (
    <>
      {retentionAt && (
        <p class="banner">
          The memory quiz opens here on{' '}
          {new Date(retentionAt).toLocaleDateString('en-GB', {
            weekday: 'long',
            day: 'numeric',
            month: 'long',
          })}
          .{!tests && ' You will see the answers to all the quizzes after it.'}
        </p>
      )}
      {skills.length > 0 && <Skills skills={skills} />}
      <section class="card">
        <h2>The game</h2>
        <table>
          <thead>
            <tr>
              <th>Level</th>
              <th>
                {counts} play{gameCounts && ' (counts)'}
              </th>
              <th>Latest play</th>
            </tr>
          </thead>
          <tbody>
            {levels.map(({ title, grade, latest, done }) => (
              <tr key={title}>
                <th scope="row">
                  {title} {!done && <span class="fine-print">(not finished)</span>}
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
          {BASIS_WORDS[grading.basis]}{' '}
          {gameCounts &&
            (grading.tries === 'best'
              ? 'The gradebook gets the best play, so playing again never lowers it.'
              : 'The gradebook gets the first play.')}
        </p>
      </section>
      {tests && (
        <section class="card">
          <h2>The quizzes</h2>
          <Review title={QUIZ_NAMES.pre} items={tests.pre} />
          <Review title={QUIZ_NAMES.post} items={tests.post} />
          {tests.retention.length > 0 && <Review title={QUIZ_NAMES.retention} items={tests.retention} />}
          {retakes.map(({ form, items }, i) => (
            <Review key={i} title={`${QUIZ_NAMES[form]}, again`} items={items} />
          ))}
        </section>
      )}
    </>
  );
}
