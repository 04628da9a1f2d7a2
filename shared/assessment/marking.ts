import { toPublicItem, type Answer, type Item, type PublicItem } from './items';

/** The zeros of Arabic-Indic, Persian and Devanagari digits. NFKC has already dealt with full-width ones. */
const ZEROS = [0x660, 0x6f0, 0x966];

function toAsciiDigits(text: string): string {
  return text.replace(/[٠-٩۰-۹०-९]/g, (digit) => {
    const code = digit.charCodeAt(0);
    return String(code - ZEROS.findLast((zero) => zero <= code)!);
  });
}

function parseNumber(text: string): number | null {
  const plain = toAsciiDigits(text.normalize('NFKC')).trim().replace(/[−–]/, '-').replace(/[,٫]/, '.');
  return /^[+-]?\d+(\.\d*)?$/.test(plain) ? Number(plain) : null;
}

/** The number, or the option's index, that `text` stands for. Null if it cannot be read: ask again. */
export function readAnswer(item: PublicItem, text: string): number | null {
  const value = parseNumber(text);
  if (item.kind === 'number' || value === null) return value;
  return item.options[value] === undefined ? null : value;
}

export function isCorrect(item: Item, answer: Answer): boolean {
  return answer.text !== null && parseNumber(answer.text) === item.key;
}

/** The share of right answers, or null until the form is finished. */
export function scoreForm(items: readonly Item[], answers: readonly Answer[]): number | null {
  if (answers.length < items.length) return null;
  return items.filter((item, i) => isCorrect(item, answers[i]!)).length / items.length;
}

export interface ReviewedItem {
  item: PublicItem;
  given: string | null;
  correct: boolean;
  right: string;
  solution: string;
}

/** Shows the key, so it is only for teachers, and for learners whose last test is over. */
export function reviewItem(item: Item, answer: Answer): ReviewedItem {
  const show = (text: string): string =>
    item.kind === 'choice' ? (item.options[parseNumber(text) ?? -1]?.text ?? text) : text.trim();
  return {
    item: toPublicItem(item),
    given: answer.text === null ? null : show(answer.text),
    correct: isCorrect(item, answer),
    right: show(String(item.key)),
    solution: item.solution,
  };
}
