import type { Locale } from '../locale';
import { lettersOf, parseExpression } from './expressions';
import type { PublicItem } from './items';
import { messages } from './messages';
import { parseNumber, parseTruth, plainText } from './typing';

export const MAX_ANSWER_LENGTH = 100;
export const MAX_EXPLANATION_LENGTH = 1000;

function constructionProblem(
  item: Extract<PublicItem, { kind: 'construct' }>,
  text: string,
  locale: Locale,
): string | null {
  const t = messages[locale].reading;
  const expression = parseExpression(item.language, text);
  if (item.language === 'arithmetic') return expression ? null : t.arithmetic;
  if (!expression) return t.logic;
  const stray = lettersOf(expression).find((letter) => !item.keys.includes(letter));
  return stray ? t.strayLetter(stray) : null;
}

/** What to tell a learner whose answer cannot be read, or null if it can. It knows nothing of the key. */
export function readingProblem(item: PublicItem, text: string, locale: Locale = 'en'): string | null {
  const t = messages[locale].reading;
  const most = item.kind === 'explain' ? MAX_EXPLANATION_LENGTH : MAX_ANSWER_LENGTH;
  if (text.length > most) return t.tooLong(most);
  switch (item.kind) {
    case 'number':
      if (parseNumber(text) !== null) return null;
      return item.whole ? t.wholeNumber : t.number;
    case 'truth':
      return parseTruth(text) === null ? t.truth : null;
    case 'choice':
      return item.options[parseNumber(text) ?? -1] === undefined ? t.choice : null;
    case 'construct':
      return constructionProblem(item, text, locale);
    default:
      return plainText(text) === '' ? t.empty : null;
  }
}
