import type { Locale } from '../../../locale';

/** What holds the things, and the things. */
type Group = [groups: string, things: string];

export const en = {
  /** For the worked solutions, which are in the game's own words. */
  locale: 'en' as Locale,
  about: {
    title: 'Sol Grand Prix',
    subject: 'times tables',
    skills: {
      meaning: 'Multiplying as equal groups',
      'early-tables': 'The 2, 3, 4, 5 and 10 times tables',
      'middle-tables': 'The 6, 7 and 8 times tables',
      'near-ten': 'The 9, 11 and 12 times tables, from the 10s',
    },
  },
  multiply: 'Multiply.',
  choose: 'Which is the answer?',
  story: {
    groups: [
      ['rows', 'chairs'],
      ['bags', 'apples'],
      ['boxes', 'crayons'],
      ['plates', 'biscuits'],
    ] as Group[],
    prompt: (count: number, each: number, [groups, things]: Group): string =>
      `There are ${count} ${groups}, with ${each} ${things} in each. How many ${things} are there?`,
    solution: (count: number, each: number, [groups]: Group): string =>
      `${count} ${groups} of ${each} is ${count} × ${each}.`,
  },
  build: {
    prompt: (product: number): string =>
      `Write a multiplication that makes ${product}. Use two numbers from 2 to 12.`,
    solution: (a: number, b: number): string =>
      `Look for a table that has ${a * b} in it: ${a} groups of ${b} make ${a * b}.`,
  },
  missing: {
    prompt: 'What is the missing number?',
    solution: (table: number, steps: number): string =>
      `Count in ${table}s up to ${table * steps}. It takes ${steps} steps, so ${table} × ${steps} = ${table * steps}.`,
  },
  repeated: {
    prompt: 'Which is the same as this?',
    solution: (count: number, each: number): string => `It is ${count} groups of ${each}.`,
  },
  tickets: {
    prompt: (count: number, price: number): string =>
      `${count} tickets cost ${count * price} coins, at ${price} coins each. What do ${count + 1} tickets cost?`,
    solution: (cost: number, price: number): string =>
      `One more ticket is ${price} more coins: ${cost} + ${price} = ${cost + price}.`,
  },
  explain: {
    prompt: 'How would you work this out from easier facts? Write your steps.',
    rubric: ['Splits it into easier facts, such as the 10s', 'Puts the parts together in a way that works'],
  },
  nines: (n: number): string => `Ten ${n}s are ${10 * n}. Take one ${n} away to leave ${9 * n}.`,
};

export type Messages = typeof en;
