import { BLOCK_HELP, levelInfo, type Token } from '../../../../shared/games/boolean';
import type { FrogName, Mood } from '../art/Frog';
import { isNumbered, type Host } from '../host';

export interface Page {
  frog: FrogName;
  mood?: Mood;
  words: string;
  /** Lines to show with their values. */
  examples?: string[];
  /** How many of the lanterns overhead are lit. */
  lit?: number;
}

export const STORY: Page[] = [
  {
    frog: 'Blurbus',
    mood: 'sad',
    words:
      'Oh, puddles! The pond festival is tonight, I am in charge of the lights, and not one lantern will shine.',
  },
  {
    frog: 'Tansy',
    words:
      'They run on logic, Blurbus! T is true and F is false. Put the blocks in a line that is true, and watch.',
    examples: ['F OR F', 'T OR F'],
    lit: 1,
  },
  {
    frog: 'Blurbus',
    mood: 'happy',
    words:
      'It works! But there are so many lanterns, and my blocks are in a muddle. Will you help me slide them?',
    lit: 3,
  },
];

/** Who looks after each kind of block. */
export const KEEPERS: { blocks: Token[]; frog: FrogName; hello: string }[] = [
  { blocks: ['T', 'F'], frog: 'Tansy', hello: 'Every line comes down to one of my two blocks.' },
  { blocks: ['OR'], frog: 'Orla', hello: 'I brought my OR blocks. They are easy to please!' },
  { blocks: ['AND'], frog: 'Andrik', hello: 'My AND blocks have high standards.' },
  { blocks: ['NOT'], frog: 'Nottle', hello: 'I do NOT bring a new block. Only joking!' },
  { blocks: ['='], frog: 'Evenna', hello: 'I like things even, so I brought = blocks.' },
  { blocks: ['(', ')'], frog: 'Bracken', hello: 'Brackets make a snug little nest.' },
];

export const ruleOf = (blocks: Token[]): string => blocks.map((token) => BLOCK_HELP[token].text).join(' ');
export const examplesOf = (blocks: Token[]): string[] =>
  blocks.flatMap((token) => BLOCK_HELP[token].examples);

/** A page for each operator that this learner has not met. A class may begin at any level. */
export function introductions({ runs }: Host, level: string): Page[] {
  const played = new Set(runs.map((run) => run.level).filter(isNumbered));
  const known = ['T', ...[...played].flatMap((id) => levelInfo(id)!.blocks)];
  const fresh = levelInfo(level)!.blocks.filter((token) => !known.includes(token));
  return KEEPERS.filter(({ blocks }) => fresh.includes(blocks[0]!)).map(({ blocks, frog, hello }) => ({
    frog,
    words: `${hello} ${ruleOf(blocks)}`,
    examples: examplesOf(blocks),
  }));
}
