import type { Locale } from '../../locale';
import { messages } from './messages';
import { TOKENS, type Token } from './tokens';

const EXAMPLES: Record<Token, string[]> = {
  T: ['T'],
  F: ['F'],
  OR: ['T OR F', 'T OR T', 'F OR F'],
  AND: ['T AND T', 'T AND F', 'T OR F AND F'],
  NOT: ['NOT F', 'NOT T AND F', 'NOT NOT T'],
  '=': ['F = F', 'T = F', 'T AND F = F'],
  '(': ['( T OR F ) AND F', 'NOT ( T AND F )'],
  ')': ['F OR ( F AND T ) = F'],
};

type BlockHelp = Record<Token, { text: string; examples: string[] }>;

/** For the help screen and for the frog who introduces a block. `explainLine` gives an example's value. */
export function blockHelp(locale: Locale): BlockHelp {
  const entries = TOKENS.map((token) => [
    token,
    { text: messages[locale].blocks[token], examples: EXAMPLES[token] },
  ]);
  return Object.fromEntries(entries);
}

export const BLOCK_HELP = blockHelp('en');
