import type { VNode } from 'preact';
import type { ReviewedItem } from '../../shared/assessment';
import { formatShare } from '../ui/format';
import { Icon } from '../ui/Icon';
import { Speak } from '../ui/Speak';

function verdictOf({ item, given, correct, credit, right }: ReviewedItem): string {
  if (item.kind === 'explain') {
    const mark = credit === null ? 'Not marked yet.' : `Mark: ${formatShare(credit)}.`;
    return `${given === null ? 'No answer.' : `“${given}” ${mark}`} ${right && `One good answer: ${right}`}`;
  }
  if (correct) return `Right: ${given}.`;
  const key = item.kind === 'construct' ? `One right answer is ${right}.` : `It is ${right}.`;
  return `${given === null ? 'No answer' : `Answered ${given}`}. ${key}`;
}

function ReviewRow({ reviewed }: { reviewed: ReviewedItem }): VNode {
  const { item, credit, solution } = reviewed;
  const verdict = verdictOf(reviewed);
  return (
    <li data-credit={credit === null ? 'waiting' : credit > 0 ? 'some' : 'none'}>
      <Icon name={credit === null ? 'help' : credit > 0 ? 'check' : 'close'} />
      <p>
        {item.prompt} <strong>{item.figure}</strong>
        <br />
        {verdict} <span class="muted">{solution}</span>
      </p>
      <Speak text={`${item.prompt} ${item.figure ?? ''}. ${verdict} ${solution}`} />
    </li>
  );
}

/** One test with its worked solutions. The count leaves out explanations, which the teacher marks. */
export function Review({ title, items }: { title: string; items: ReviewedItem[] }): VNode {
  if (items.length === 0) return <p>{title}: not taken</p>;
  const automatic = items.filter(({ item }) => item.kind !== 'explain');
  return (
    <details class="review">
      <summary>
        {title}:{' '}
        <strong>
          {automatic.filter(({ correct }) => correct).length} of {automatic.length}
        </strong>{' '}
        right
      </summary>
      <ol>
        {items.map((reviewed, i) => (
          <ReviewRow key={i} reviewed={reviewed} />
        ))}
      </ol>
    </details>
  );
}
