import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { AttemptView } from '../../shared/api';
import type { FormName, PublicItem } from '../../shared/assessment';
import type { AttemptStore } from '../shell/attempt-store';
import { Heading } from '../ui/Heading';
import { Loaded } from '../ui/Loaded';
import { Speak } from '../ui/Speak';
import { Question } from './Question';

const WELCOMES: Record<FormName, (length: number) => [title: string, words: string]> = {
  pre: (length) => [
    'First, a little quiz',
    `${length} quick questions, and then the game. They do not change your grade, and it is fine to say “I don’t know”.`,
  ],
  post: (length) => [
    'Show what you know',
    `${length} more questions, like the first ones. Take your time. You will see the answers at the end.`,
  ],
  retention: (length) => [
    'What do you remember?',
    `${length} questions, like the ones before. They do not change your grade. You will see the answers at the end.`,
  ],
};

/** The server gives a test's items only once the learner has reached it. */
async function itemsOf(store: AttemptStore, form: FormName): Promise<PublicItem[]> {
  const view = store.view.form?.name === form ? store.view : await store.read<AttemptView>();
  return view.form?.items ?? [];
}

export function Test({ store, form }: { store: AttemptStore; form: FormName }): VNode {
  const { answers, testLength } = store.progress;
  const index = answers[form].length;
  const [begun, setBegun] = useState(index > 0);
  if (!begun) {
    const [title, words] = WELCOMES[form](testLength);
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
    <Loaded load={() => itemsOf(store, form)}>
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
