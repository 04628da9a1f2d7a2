import { choiceItem, numberItem, type Blueprint, type Drawn } from '../../assessment';
import type { Random } from '../../random';

type Wording = Pick<Drawn, 'prompt' | 'figure'>;

/** A number in one of the tens given, and a one-digit number that takes it past the next ten. */
function overTen(random: Random, minTens: number, maxTens: number): [number, number] {
  const ones = random.int(5, 9);
  return [10 * random.int(minTens, maxTens) + ones, random.int(12 - ones, 9)];
}

function addingOver(a: number, b: number): string {
  const toTen = 10 - (a % 10);
  return `${a} + ${toTen} makes ${a + toTen}. ${b - toTen} more makes ${a + b}.`;
}

function takingOver(a: number, b: number): string {
  const ones = a % 10;
  return `${a} − ${ones} leaves ${a - ones}. Take ${b - ones} more to leave ${a - b}.`;
}

/** 27 + 6, 33 − 6 and 27 + ? = 33 are one fact, and any of them would give the others away. */
const factOf = (a: number, b: number): string => `${Math.min(a, b)} + ${Math.max(a, b)}`;

function sum(
  [a, b]: [number, number],
  wording: Wording = { prompt: 'Add.', figure: `${a} + ${b} = ?` },
): Drawn {
  return { ...numberItem({ ...wording, key: a + b, solution: addingOver(a, b) }), fact: factOf(a, b) };
}

function difference([left, b]: [number, number], wording?: Wording): Drawn {
  const plain = { prompt: 'Take away.', figure: `${left + b} − ${b} = ?` };
  const question = numberItem({ ...(wording ?? plain), key: left, solution: takingOver(left + b, b) });
  return { ...question, fact: factOf(left, b) };
}

function gap([a, key]: [number, number], wording: Wording): Drawn {
  const toTen = 10 - (a % 10);
  const solution = `Count on from ${a}: ${toTen} to reach ${a + toTen}, then ${key - toTen} more. That is ${key}.`;
  return { ...numberItem({ ...wording, key, solution }), fact: factOf(a, key) };
}

const THINGS = ['pencils', 'shells', 'buttons', 'marbles'];

/** No question mentions bubbles or clicks: the tests measure the arithmetic, not the game's controls. */
export const blueprint: Blueprint = [
  { name: 'add-within-20', skill: 'add', difficulty: 1, make: (random) => sum(overTen(random, 0, 0)) },
  {
    name: 'subtract-within-20',
    skill: 'subtract',
    difficulty: 1,
    make: (random) => difference(overTen(random, 0, 0)),
  },
  {
    name: 'too-many-story',
    skill: 'gap',
    difficulty: 2,
    transfer: true,
    make(random) {
      const [[fits, extra], things] = [overTen(random, 2, 5), random.pick(THINGS)];
      const prompt = `A box holds ${fits} ${things}. You have ${fits + extra} ${things}. How many will not fit?`;
      return gap([fits, extra], { prompt });
    },
  },
  {
    name: 'choose-a-plan',
    skill: 'plan',
    difficulty: 3,
    make(random) {
      const [from, big, back] = [random.int(11, 39), random.int(7, 9), random.int(4, 5)];
      const to = from + big - back;
      const solution = `${from} + ${big} = ${from + big}, and ${from + big} − ${back} = ${to}.`;
      const prompt = `Start at ${from}. Which steps end on ${to}?`;
      return choiceItem(random, { prompt, solution }, `+ ${big} then − ${back}`, {
        'keeps-adding': `+ ${big} then + ${back}`,
        'never-pops': `+ ${big - back - 1} then + ${back}`,
        circles: `+ ${back} then − ${back}`,
      });
    },
  },
  {
    name: 'build-a-number',
    skill: 'plan',
    difficulty: 3,
    make(random) {
      const big = random.int(6, 12);
      const small = random.pick([2, 3, 4, 5].filter((n) => big % n !== 0));
      const target = 2 * big - small;
      return {
        kind: 'construct',
        prompt: `Make ${target}. Use only ${big} and ${small}, as often as you like, with + and −.`,
        condition: {
          type: 'arithmetic',
          target,
          operators: ['+', '−'],
          numbers: [big, small],
          terms: [2, 50],
        },
        key: `${big} + ${big} − ${small}`,
        solution: `${big} + ${big} is ${2 * big}, which is ${small} too many. Take ${small} away to leave ${target}.`,
      };
    },
  },
  { name: 'add-with-carry', skill: 'add', difficulty: 2, make: (random) => sum(overTen(random, 2, 5)) },
  {
    name: 'subtract-with-borrow',
    skill: 'subtract',
    difficulty: 2,
    make: (random) => difference(overTen(random, 2, 5)),
  },
  {
    name: 'missing-addend',
    skill: 'gap',
    difficulty: 2,
    make(random) {
      const [a, b] = overTen(random, 1, 4);
      return gap([a, b], { prompt: 'What is the missing number?', figure: `${a} + ? = ${a + b}` });
    },
  },
  {
    name: 'more-story',
    skill: 'add',
    difficulty: 2,
    transfer: true,
    make(random) {
      const [[a, b], things] = [overTen(random, 1, 4), random.pick(THINGS)];
      return sum([a, b], { prompt: `You have ${a} ${things} and find ${b} more. How many have you now?` });
    },
  },
  {
    name: 'fewer-story',
    skill: 'subtract',
    difficulty: 2,
    transfer: true,
    make(random) {
      const [left, b] = overTen(random, 1, 4);
      const prompt = `${left + b} people are on a bus, and ${b} get off. How many are left on the bus?`;
      return difference([left, b], { prompt });
    },
  },
  {
    name: 'add-then-subtract',
    skill: 'plan',
    difficulty: 3,
    make(random) {
      const [a, b, c] = [10 * random.int(1, 3) + random.int(4, 6), random.int(7, 9), random.int(3, 6)];
      return numberItem({
        prompt: 'Work it out.',
        figure: `${a} + ${b} − ${c} = ?`,
        key: a + b - c,
        solution: `${a} + ${b} = ${a + b}, and ${a + b} − ${c} = ${a + b - c}.`,
      });
    },
  },
  {
    name: 'missing-subtrahend',
    skill: 'gap',
    difficulty: 3,
    make(random) {
      const [a, b] = overTen(random, 2, 5);
      return gap([a, b], { prompt: 'What is the missing number?', figure: `${a + b} − ? = ${a}` });
    },
  },
  {
    name: 'explain-adding',
    skill: 'add',
    difficulty: 2,
    explain: true,
    make(random) {
      const [a, b] = overTen(random, 2, 6);
      return {
        kind: 'explain',
        prompt: 'How would you work this out in your head? Write your steps.',
        figure: `${a} + ${b}`,
        rubric: ['Describes steps that work', 'Uses tens or a known fact, not only counting in ones'],
        key: addingOver(a, b),
        solution: '',
        fact: factOf(a, b),
      };
    },
  },
];
