import { choiceItem, numberItem, type Blueprint, type Drawn } from '../../assessment';
import type { Locale } from '../../locale';
import type { Random } from '../../random';
import { messages } from './test-messages';

const total = (terms: readonly number[]): number => terms.reduce((a, b) => a + b, 0);

/** A sum and a question about its missing term are one fact. */
const factOf = (terms: readonly number[]): string => terms.toSorted((a, b) => a - b).join('+');

const runningSums = (terms: readonly number[], locale: Locale): string =>
  messages[locale].runningSum(terms.map((_, i) => total(terms.slice(0, i + 1))));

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

function sumItem(
  terms: readonly number[],
  locale: Locale,
  solution = runningSums(terms, locale),
  story?: string,
): Drawn {
  const wording = story
    ? { prompt: story }
    : { prompt: messages[locale].add, figure: `${terms.join(' + ')} = ?` };
  return {
    ...numberItem({ ...wording, key: total(terms), slips: slipsOf(terms), solution }),
    fact: factOf(terms),
  };
}

/** Asks for the last of `terms`. */
function gapItem(terms: readonly number[], locale: Locale, wording: Pick<Drawn, 'prompt' | 'figure'>): Drawn {
  const [given, key] = [terms.slice(0, -1), terms.at(-1)!];
  const start = given.length > 1 ? `${runningSums(given, locale)} ` : '';
  const solution = start + messages[locale].gap(total(given), total(terms));
  const slips = { 'off-by-one': [key - 1, key + 1], 'lost-ten': [key + 10] };
  return { ...numberItem({ ...wording, key, slips, solution }), fact: factOf(terms) };
}

/** A two-digit number, and a one-digit number that takes it past the next ten. */
function acrossTen(random: Random, minTens: number, maxTens: number): [number, number] {
  const ones = random.int(5, 8);
  return [10 * random.int(minTens, maxTens) + ones, random.int(12 - ones, 9)];
}

function throughTen([a, b]: [number, number], locale: Locale): string {
  const toTen = 10 - (a % 10);
  return messages[locale].twoSteps(a, toTen, b - toTen);
}

const digits = (random: Random, count: number): number[] =>
  random.shuffle([3, 4, 5, 6, 7, 8, 9]).slice(0, count);

/** No question mentions cubes or swipes: the tests measure the arithmetic, not the game's controls. */
export const blueprint: Blueprint = [
  {
    name: 'add-on',
    skill: 'add',
    difficulty: 1,
    make(random, locale = 'en') {
      const [tens, ones, more] = [10 * random.int(1, 6), random.int(2, 5), random.int(2, 4)];
      return sumItem([tens + ones, more], locale, messages[locale].onesFirst(ones, more, tens + ones + more));
    },
  },
  {
    name: 'cross-a-ten',
    skill: 'carry',
    difficulty: 2,
    make(random, locale = 'en') {
      const terms = acrossTen(random, 2, 6);
      return sumItem(terms, locale, throughTen(terms, locale));
    },
  },
  {
    name: 'running-score',
    skill: 'track',
    difficulty: 3,
    transfer: true,
    make(random, locale = 'en') {
      const terms = [...acrossTen(random, 1, 3), random.int(3, 5), random.int(6, 8)];
      const skipped = terms[2]!;
      const sum = total(terms);
      const prompt = messages[locale].team(terms);
      // Each error goes either way, so that the right option is not always the largest or a middle one.
      return choiceItem(random, { prompt, solution: runningSums(terms, locale) }, String(sum), {
        'off-by-one': String(sum + random.pick([-1, 1])),
        'lost-ten': String(sum - 10),
        'miscounted-cube': String(sum + random.pick([-skipped, skipped])),
      });
    },
  },
  {
    name: 'still-needed',
    skill: 'gap',
    difficulty: 2,
    transfer: true,
    make(random, locale = 'en') {
      const [had, gap] = acrossTen(random, 2, 6);
      return gapItem([had, gap], locale, { prompt: messages[locale].stickers(had, had + gap) });
    },
  },
  {
    name: 'build-a-sum',
    skill: 'gap',
    difficulty: 3,
    make(random, locale = 'en') {
      const terms = digits(random, 4);
      const target = total(terms);
      return {
        kind: 'construct',
        prompt: messages[locale].build(target),
        condition: {
          type: 'arithmetic',
          target,
          operators: ['+'],
          numbers: [1, 2, 3, 4, 5, 6, 7, 8, 9],
          terms: [4, 4],
        },
        key: terms.join(' + '),
        solution: `${messages[locale].pickThree} ${runningSums(terms, locale)}`,
      };
    },
  },
  {
    name: 'add-three',
    skill: 'add',
    difficulty: 1,
    make: (random, locale = 'en') => sumItem([random.int(5, 7), random.int(2, 3), random.int(4, 9)], locale),
  },
  {
    name: 'add-a-teen',
    skill: 'carry',
    difficulty: 3,
    make(random, locale = 'en') {
      const [a, b] = acrossTen(random, 3, 7);
      return sumItem([a, b + 10], locale, messages[locale].twoSteps(a, 10, b));
    },
  },
  {
    name: 'add-five',
    skill: 'track',
    difficulty: 2,
    make: (random, locale = 'en') => sumItem(digits(random, 5), locale),
  },
  {
    name: 'add-tens',
    skill: 'add',
    difficulty: 1,
    make(random, locale = 'en') {
      const [a, tens] = [10 * random.int(2, 5) + random.int(1, 9), random.int(2, 4)];
      return sumItem([a, 10 * tens], locale, messages[locale].countTens(tens, a));
    },
  },
  {
    name: 'pages-story',
    skill: 'carry',
    difficulty: 2,
    transfer: true,
    make(random, locale = 'en') {
      const terms = acrossTen(random, 3, 8);
      const story = messages[locale].pages(...terms);
      return sumItem(terms, locale, throughTen(terms, locale), story);
    },
  },
  {
    name: 'add-four-on',
    skill: 'track',
    difficulty: 3,
    make: (random, locale = 'en') => sumItem([random.int(21, 49), ...digits(random, 4)], locale),
  },
  {
    name: 'missing-last-term',
    skill: 'gap',
    difficulty: 3,
    make(random, locale = 'en') {
      const given = [...acrossTen(random, 1, 2), random.int(2, 4)];
      const terms = [...given, random.int(5, 9)];
      const figure = `${given.join(' + ')} + ? = ${total(terms)}`;
      return gapItem(terms, locale, { prompt: messages[locale].missing, figure });
    },
  },
  {
    name: 'explain-a-lost-ten',
    skill: 'carry',
    difficulty: 2,
    explain: true,
    make(random, locale = 'en') {
      const [a, b] = acrossTen(random, 2, 7);
      return {
        kind: 'explain',
        ...messages[locale].explain,
        figure: `${a} + ${b} = ${a + b - 10}`,

        key: `${messages[locale].lostTen} ${throughTen([a, b], locale)}`,
        solution: '',
        fact: factOf([a, b]),
      };
    },
  },
];
