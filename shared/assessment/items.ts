export type FormName = 'pre' | 'post';

interface Wording {
  prompt: string;
  /** An expression or a line of code, shown large under the prompt. */
  figure?: string;
}

export interface NumberQuestion extends Wording {
  kind: 'number';
  key: number;
  solution: string;
}

export interface ChoiceQuestion extends Wording {
  kind: 'choice';
  /** Each wrong option names the mistake that leads to it. */
  options: { text: string; mistake: string | null }[];
  /** The right option's index. */
  key: number;
  solution: string;
}

export type Question = NumberQuestion | ChoiceQuestion;

/** A question in its place in a form. It holds the key, so it stays on the server. */
export type Item = Question & { slot: string; skill: string };

export type PublicItem = Wording & ({ kind: 'number' } | { kind: 'choice'; options: string[] });

export interface Answer {
  /** As typed; for a choice, the option's index. Null is "I don't know". */
  text: string | null;
  elapsedMs: number;
}

/** Lists what may go out, so a new field of `Item` is private until it is named here. */
export function toPublicItem(item: Item): PublicItem {
  const wording = { prompt: item.prompt, ...(item.figure ? { figure: item.figure } : {}) };
  return item.kind === 'choice'
    ? { ...wording, kind: 'choice', options: item.options.map((option) => option.text) }
    : { ...wording, kind: 'number' };
}
