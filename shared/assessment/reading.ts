import { lettersOf, parseExpression } from './expressions';
import type { PublicItem } from './items';
import { parseNumber, parseTruth, plainText } from './typing';

export const MAX_ANSWER_LENGTH = 100;
export const MAX_EXPLANATION_LENGTH = 1000;

function constructionProblem(item: Extract<PublicItem, { kind: 'construct' }>, text: string): string | null {
  const expression = parseExpression(item.language, text);
  if (item.language === 'arithmetic')
    return expression ? null : 'Write numbers with a sign between them, like 3 + 2.';
  if (!expression) return 'That is not a whole expression yet.';
  const stray = lettersOf(expression).find((letter) => !item.keys.includes(letter));
  return stray ? `This question has no ${stray}.` : null;
}

/** What to tell a learner whose answer cannot be read, or null if it can. It knows nothing of the key. */
export function readingProblem(item: PublicItem, text: string): string | null {
  const most = item.kind === 'explain' ? MAX_EXPLANATION_LENGTH : MAX_ANSWER_LENGTH;
  if (text.length > most) return `Use at most ${most} characters.`;
  switch (item.kind) {
    case 'number':
      if (parseNumber(text) !== null) return null;
      return item.whole ? 'Type a number, like 12.' : 'Type a number, like 1250 or 3.5.';
    case 'truth':
      return parseTruth(text) === null ? 'Answer true or false.' : null;
    case 'choice':
      return item.options[parseNumber(text) ?? -1] === undefined ? 'Pick an answer first.' : null;
    case 'construct':
      return constructionProblem(item, text);
    default:
      return plainText(text) === '' ? 'Write your answer first.' : null;
  }
}
