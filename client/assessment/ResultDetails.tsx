import type { VNode } from 'preact';
import type { Result } from '../../shared/api';
import type { ReviewedItem } from '../../shared/assessment';
import type { Grading } from '../../shared/attempt';
import { formatShare } from '../ui/format';
import { Icon } from '../ui/Icon';
import { Speak } from '../ui/Speak';

const BASIS_WORDS: Record<Grading['basis'], string> = {
  game: 'The grade comes from the game.',
  post: 'The grade comes from the last quiz.',
  completion: 'The grade is for finishing.',
  mix: 'The grade mixes the game, the last quiz and finishing.',
  none: '',
};

function Review({ title, items }: { title: string; items: ReviewedItem[] }): VNode {
  const right = items.filter((item) => item.correct).length;
  if (items.length === 0) return <p>{title}: not taken</p>;
  return (
    <details class="review">
      <summary>
        {title}:{' '}
        <strong>
          {right} of {items.length}
        </strong>{' '}
        right
      </summary>
      <ol>
        {items.map(({ item, given, correct, right: key, solution }, i) => (
          <li key={i} data-correct={correct}>
            <Icon name={correct ? 'check' : 'close'} />
            <p>
              {item.prompt} <strong>{item.figure}</strong>
              <br />
              {correct
                ? `Right: ${key}.`
                : `${given === null ? 'No answer' : `Answered ${given}`}. It is ${key}.`}{' '}
              <span class="muted">{solution}</span>
            </p>
            <Speak text={`${item.prompt} ${item.figure ?? ''}. The answer is ${key}. ${solution}`} />
          </li>
        ))}
      </ol>
    </details>
  );
}

/** The levels and the marked tests of one attempt, for its learner or their teacher. */
export function ResultDetails({ result: { levels, tests, grading } }: { result: Result }): VNode {
  const counts = grading.tries === 'best' ? 'Best' : 'First';
  const gameCounts = grading.basis === 'game' || grading.basis === 'mix';
  return (
    <>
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
          <Review title="First quiz" items={tests.pre} />
          <Review title="Last quiz" items={tests.post} />
        </section>
      )}
    </>
  );
}
