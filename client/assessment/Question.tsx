import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { readAnswer, type PublicItem } from '../../shared/assessment';
import { MAX_ANSWER_LENGTH } from '../../shared/attempt';
import { startStopwatch } from '../shell/stopwatch';
import { NumberPad } from '../ui/NumberPad';
import { Speak } from '../ui/Speak';

interface QuestionProps {
  item: PublicItem;
  place: [number: number, of: number];
  onAnswer(text: string | null, elapsedMs: number): void;
}

export function Question({ item, place: [number, of], onAnswer }: QuestionProps): VNode {
  const [text, setText] = useState('');
  const [unreadable, setUnreadable] = useState(false);
  const elapsedMs = useMemo(() => startStopwatch(), []);
  const form = useRef<HTMLFormElement>(null);
  const answered = useRef(false);
  useLayoutEffect(() => form.current!.querySelector('input')!.focus({ preventScroll: true }), []);

  function answer(given: string | null): void {
    if (answered.current) return;
    answered.current = true;
    onAnswer(given, elapsedMs());
  }
  function submit(event: Event): void {
    event.preventDefault();
    if (readAnswer(item, text) === null) setUnreadable(true);
    else answer(text);
  }
  function type(typed: string): void {
    setText(typed);
    setUnreadable(false);
  }

  const options = item.kind === 'choice' ? item.options : [];
  return (
    <form ref={form} class="quiz" onSubmit={submit}>
      <div class="quiz-place">
        <h1>
          Question {number} of {of}
        </h1>
        <progress value={number - 1} max={of} aria-hidden="true" />
      </div>
      <div class="card question">
        <div id="wording" class="question-wording">
          <p class="with-speak">
            {item.prompt} <Speak text={[item.prompt, item.figure, ...options].filter(Boolean).join('. ')} />
          </p>
          {item.figure && <p class="figure">{item.figure}</p>}
        </div>
        {item.kind === 'number' ? (
          <div class="question-answer">
            <input
              class="answer-box"
              aria-label="Your answer"
              aria-describedby="wording"
              aria-invalid={unreadable}
              inputMode="none"
              autocomplete="off"
              maxLength={MAX_ANSWER_LENGTH}
              value={text}
              onInput={(event) => type(event.currentTarget.value)}
            />
            <NumberPad value={text} onChange={type} />
          </div>
        ) : (
          <div class="question-answer" role="radiogroup" aria-labelledby="wording">
            {options.map((option, i) => (
              <label key={option} class="option">
                <input
                  type="radio"
                  name="option"
                  checked={text === String(i)}
                  onChange={() => type(String(i))}
                />
                {option}
              </label>
            ))}
            <button class="button primary">OK</button>
          </div>
        )}
      </div>
      <div class="actions quiz-foot">
        <p role="alert">
          {unreadable && (item.kind === 'number' ? 'Type a number, like 12.' : 'Pick an answer first.')}
        </p>
        <button type="button" class="button" onClick={() => answer(null)}>
          I don’t know
        </button>
      </div>
    </form>
  );
}
