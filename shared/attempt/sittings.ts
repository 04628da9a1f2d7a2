import { FORM_NAMES, type Answer, type FormName } from '../assessment';
import { stepOf, takesTests, type Progress } from './progress';

/** One taking of a test. The first has the form's name; those that a teacher reopened are `post-2` and so on. */
export interface Sitting {
  name: string;
  form: FormName;
  answers: Answer[];
}

export function sittingsOf({ answers, retakes }: Progress): Sitting[] {
  return [...FORM_NAMES.map((form) => ({ name: form, form, answers: answers[form] })), ...retakes];
}

export function isOver({ testLength }: Progress, { answers }: Pick<Sitting, 'answers'>): boolean {
  return answers.length >= testLength;
}

export function nextRetakeName({ retakes }: Progress, form: FormName): string {
  return `${form}-${retakes.filter((retake) => retake.form === form).length + 2}`;
}

/** A test can be reopened once each of its sittings is over. */
export function canReopen(progress: Progress, form: FormName): boolean {
  return (
    takesTests(progress) &&
    sittingsOf(progress).every((sitting) => sitting.form !== form || isOver(progress, sitting))
  );
}

/** The tests that the learner may answer now, in the order that they are asked. */
export function openSittings(progress: Progress): Sitting[] {
  if (!takesTests(progress)) return [];
  const step = stepOf(progress);
  const isOpen = ({ name }: Sitting): boolean =>
    name === 'retention' ? progress.retentionOpen : name === step || (name !== 'pre' && name !== 'post');
  return sittingsOf(progress).filter((sitting) => isOpen(sitting) && !isOver(progress, sitting));
}
