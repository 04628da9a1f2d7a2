import { createRandom, mixSeed, type Random } from '../random';
import type { ChoiceQuestion, FormName, Item, NumberQuestion, Question } from './items';

/** One place in a test. Every question that it makes has the same skill and difficulty. */
export interface Slot {
  name: string;
  skill: string;
  make(random: Random): Question;
}

export type Blueprint = readonly Slot[];

export function numberItem(question: Omit<NumberQuestion, 'kind'>): NumberQuestion {
  return { kind: 'number', whole: true, ...question };
}

/** `wrong` maps each mistake's name to the option that it leads to. The options are shuffled. */
export function choiceItem(
  random: Random,
  question: Pick<ChoiceQuestion, 'prompt' | 'figure' | 'solution'>,
  right: string,
  wrong: Record<string, string>,
): ChoiceQuestion {
  const options = random.shuffle([
    { text: right, mistake: null },
    ...Object.entries(wrong).map(([mistake, text]) => ({ text, mistake })),
  ]);
  return { kind: 'choice', ...question, options, key: options.findIndex((option) => !option.mistake) };
}

const MAX_DRAWS = 200;

/** Makes a pre-test and a post-test that match slot by slot and share no question. */
export function generateForms(blueprint: Blueprint, seed: number): Record<FormName, Item[]> {
  const used = new Set<string>();
  const draw = (slot: Slot, form: FormName): Item => {
    const random = createRandom(mixSeed(seed, form, slot.name));
    for (let i = 0; i < MAX_DRAWS; i++) {
      const question = slot.make(random);
      const wording = `${question.prompt}\n${question.figure ?? ''}`;
      if (used.has(wording)) continue;
      used.add(wording);
      return { ...question, slot: slot.name, skill: slot.skill };
    }
    throw new Error(`The slot "${slot.name}" makes too few different questions.`);
  };
  return {
    pre: blueprint.map((slot) => draw(slot, 'pre')),
    post: blueprint.map((slot) => draw(slot, 'post')),
    retention: [],
  };
}
