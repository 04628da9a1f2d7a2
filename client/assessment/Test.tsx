import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AttemptView } from '../../shared/api';
import type { PublicItem } from '../../shared/assessment';
import type { Sitting } from '../../shared/attempt';
import type { AttemptStore } from '../shell/attempt-store';
import { Heading } from '../ui/Heading';
import { Loaded } from '../ui/Loaded';
import { Speak } from '../ui/Speak';
import { Question } from './Question';
import { QUIZ_NAMES } from './words';

function welcomeOf({ name, form }: Sitting, length: number, called: boolean): [title: string, words: string] {
  switch (name) {
    case 'pre':
      return [
        'First, a little quiz',
        `${length} quick questions, and then the game. They do not change your grade, and it is fine to say “I don’t know”.`,
      ];
    case 'post':
      return [
        'Show what you know',
        `${called ? 'Your teacher says it is time for the last quiz. ' : ''}${length} more questions, like the first ones. Take your time.`,
      ];
    case 'retention':
      return [
        'What do you remember?',
        `${length} questions, like the ones before. They do not change your grade. You will see all the answers at the end.`,
      ];
    default:
      return [
        'Another go',
        `Your teacher has opened the ${QUIZ_NAMES[form].toLowerCase()} again for you. It has ${length} questions.`,
      ];
  }
}

/** The server gives a test's items only once the learner has reached it. */
async function itemsOf(store: AttemptStore, { name }: Sitting): Promise<PublicItem[]> {
  const { form } = store.view.form?.sitting === name ? store.view : await store.read<AttemptView>();
  if (form?.sitting === name) return form.items;
  // The teacher has just changed which test is open, and the page follows.
  await store.refresh();
  return [];
}

interface TestProps {
  store: AttemptStore;
  sitting: Sitting;
  /** The teacher has called the class to the post-test. */
  called: boolean;
}

export function Test({ store, sitting, called }: TestProps): VNode {
  const { form, answers } = sitting;
  const index = answers.length;
  const [begun, setBegun] = useState(index > 0);
  if (!begun) {
    const [title, words] = welcomeOf(sitting, store.progress.testLength, called);
    return (
      <div class="quiz">
        <section class="card welcome">
          <p class="welcome-art" aria-hidden="true">
            <span>+</span>
            <span>?</span>
            <span>=</span>
          </p>
          <Heading>{title}</Heading>
          <p>{words}</p>
          <div class="actions">
            <button class="button primary" onClick={() => setBegun(true)}>
              Start
            </button>
            <Speak text={`${title}. ${words}`} />
          </div>
        </section>
      </div>
    );
  }
  return (
    <Loaded load={() => itemsOf(store, sitting)}>
      {(items) =>
        items[index] && (
          <Question
            key={index}
            item={items[index]}
            place={[index + 1, items.length]}
            onAnswer={(text, elapsedMs) => store.dispatch({ type: 'answer', form, index, text, elapsedMs })}
          />
        )
      }
    </Loaded>
  );
}
