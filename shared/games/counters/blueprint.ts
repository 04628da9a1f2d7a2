import { choiceItem, numberItem, type Blueprint, type Drawn } from '../../assessment';
import type { Random } from '../../random';

const total = (terms: readonly number[]): number => terms.reduce((a, b) => a + b, 0);

/** A sum and a question about its missing term are one fact. */
const factOf = (terms: readonly number[]): string => terms.toSorted((a, b) => a - b).join('+');

function runningSums(terms: readonly number[]): string {
  const sums = terms.map((_, i) => total(terms.slice(0, i + 1)));
  return `Keep a running sum: ${sums.join(', ')}.`;
}

function slipsOf(terms: readonly number[]): Record<string, number[]> {
  const sum = total(terms);
  const carries = total(terms.map((term) => term % 10)) >= 10;
  const miscounts = terms.filter((term) => term > 1 && term < 10).flatMap((term) => [sum - term, sum + term]);
  return {
    'off-by-one': [sum - 1, sum + 1],
    ...(carries && { 'lost-ten': [sum - 10] }),
    ...(terms.length > 2 && { 'miscounted-cube': miscounts }),
  };
}

function sumItem(terms: readonly number[], solution = runningSums(terms), story?: string): Drawn {
  const wording = story
    ? { prompt: story }
    : { prompt: 'Add in your head.', figure: `${terms.join(' + ')} = ?` };
  return {
    ...numberItem({ ...wording, key: total(terms), slips: slipsOf(terms), solution }),
    fact: factOf(terms),
  };
}

/** Asks for the last of `terms`. */
function gapItem(terms: readonly number[], wording: Pick<Drawn, 'prompt' | 'figure'>): Drawn {
  const [given, key] = [terms.slice(0, -1), terms.at(-1)!];
  const start = given.length > 1 ? `${runningSums(given)} ` : '';
  const solution = `${start}From ${total(given)} to ${total(terms)} is ${key}.`;
  const slips = { 'off-by-one': [key - 1, key + 1], 'lost-ten': [key + 10] };
  return { ...numberItem({ ...wording, key, slips, solution }), fact: factOf(terms) };
}

/** A two-digit number, and a one-digit number that takes it past the next ten. */
function acrossTen(random: Random, minTens: number, maxTens: number): [number, number] {
  const ones = random.int(5, 8);
  return [10 * random.int(minTens, maxTens) + ones, random.int(12 - ones, 9)];
}

function throughTen([a, b]: [number, number]): string {
  const toTen = 10 - (a % 10);
  return `${a} + ${toTen} makes ${a + toTen}. ${b - toTen} more makes ${a + b}.`;
}

const digits = (random: Random, count: number): number[] =>
  random.shuffle([3, 4, 5, 6, 7, 8, 9]).slice(0, count);

/** No question mentions cubes or swipes: the tests measure the arithmetic, not the game's controls. */
export const blueprint: Blueprint = [
  {
    name: 'add-on',
    skill: 'add',
    difficulty: 1,
    make(random) {
      const [tens, ones, more] = [10 * random.int(1, 6), random.int(2, 5), random.int(2, 4)];
      return sumItem(
        [tens + ones, more],
        `${ones} + ${more} = ${ones + more}, so it is ${tens + ones + more}.`,
      );
    },
  },
  {
    name: 'cross-a-ten',
    skill: 'carry',
    difficulty: 2,
    make(random) {
      const terms = acrossTen(random, 2, 6);
      return sumItem(terms, throughTen(terms));
    },
  },
  {
    name: 'running-score',
    skill: 'track',
    difficulty: 3,
    transfer: true,
    make(random) {
      const terms = [...acrossTen(random, 1, 3), random.int(3, 5), random.int(6, 8)];
      const [had, a, b, c] = terms;
      const sum = total(terms);
      const prompt = `A team has ${had} points. It scores ${a}, then ${b}, then ${c}. How many points has it now?`;
      // Each error goes either way, so that the right option is not always the largest or a middle one.
      return choiceItem(random, { prompt, solution: runningSums(terms) }, String(sum), {
        'off-by-one': String(sum + random.pick([-1, 1])),
        'lost-ten': String(sum - 10),
        'miscounted-cube': String(sum + random.pick([-b!, b!])),
      });
    },
  },
  {
    name: 'still-needed',
    skill: 'gap',
    difficulty: 2,
    transfer: true,
    make(random) {
      const [had, gap] = acrossTen(random, 2, 6);
      const prompt = `You have ${had} stickers and want ${had + gap}. How many more do you need?`;
      return gapItem([had, gap], { prompt });
    },
  },
  {
    name: 'build-a-sum',
    skill: 'gap',
    difficulty: 3,
    make(random) {
      const terms = digits(random, 4);
      const target = total(terms);
      return {
        kind: 'construct',
        prompt: `Write a sum of four numbers that makes ${target}. Use numbers from 1 to 9.`,
        condition: {
          type: 'arithmetic',
          target,
          operators: ['+'],
          numbers: [1, 2, 3, 4, 5, 6, 7, 8, 9],
          terms: [4, 4],
        },
        key: terms.join(' + '),
        solution: `Pick three, then see what is still needed. ${runningSums(terms)}`,
      };
    },
  },
  {
    name: 'add-three',
    skill: 'add',
    difficulty: 1,
    make: (random) => sumItem([random.int(5, 7), random.int(2, 3), random.int(4, 9)]),
  },
  {
    name: 'add-a-teen',
    skill: 'carry',
    difficulty: 3,
    make(random) {
      const [a, b] = acrossTen(random, 3, 7);
      return sumItem([a, b + 10], `${a} + 10 makes ${a + 10}. ${b} more makes ${a + 10 + b}.`);
    },
  },
  { name: 'add-five', skill: 'track', difficulty: 2, make: (random) => sumItem(digits(random, 5)) },
  {
    name: 'add-tens',
    skill: 'add',
    difficulty: 1,
    make(random) {
      const [a, tens] = [10 * random.int(2, 5) + random.int(1, 9), random.int(2, 4)];
      return sumItem([a, 10 * tens], `Count on ${tens} tens from ${a}. The ones stay the same.`);
    },
  },
  {
    name: 'pages-story',
    skill: 'carry',
    difficulty: 2,
    transfer: true,
    make(random) {
      const terms = acrossTen(random, 3, 8);
      const story = `You have read ${terms[0]} pages, and then read ${terms[1]} more. How many pages is that?`;
      return sumItem(terms, throughTen(terms), story);
    },
  },
  {
    name: 'add-four-on',
    skill: 'track',
    difficulty: 3,
    make: (random) => sumItem([random.int(21, 49), ...digits(random, 4)]),
  },
  {
    name: 'missing-last-term',
    skill: 'gap',
    difficulty: 3,
    make(random) {
      const given = [...acrossTen(random, 1, 2), random.int(2, 4)];
      const terms = [...given, random.int(5, 9)];
      const figure = `${given.join(' + ')} + ? = ${total(terms)}`;
      return gapItem(terms, { prompt: 'What is the missing number?', figure });
    },
  },
  {
    name: 'explain-a-lost-ten',
    skill: 'carry',
    difficulty: 2,
    explain: true,
    make(random) {
      const [a, b] = acrossTen(random, 2, 7);
      return {
        kind: 'explain',
        prompt: 'This answer is wrong. What went wrong, and how would you work it out?',
        figure: `${a} + ${b} = ${a + b - 10}`,
        rubric: [
          'Says that a ten was lost, or that the answer is too small',
          'Gives steps that reach the right answer',
        ],
        key: `The ones make a new ten, which was left out. ${throughTen([a, b])}`,
        solution: '',
        fact: factOf([a, b]),
      };
    },
  },
];
