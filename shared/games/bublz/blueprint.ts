import { choiceItem, numberItem, wordedBlueprint, type Blueprint, type Drawn } from '../../assessment';
import type { Random } from '../../random';
import { messages } from './test-messages';

type Messages = typeof messages.en;
type Wording = Pick<Drawn, 'prompt' | 'figure'>;

/** A number in one of the tens given, and a one-digit number that takes it past the next ten. */
function overTen(random: Random, minTens: number, maxTens: number): [number, number] {
  const ones = random.int(5, 9);
  return [10 * random.int(minTens, maxTens) + ones, random.int(12 - ones, 9)];
}

function addingOver(t: Messages, a: number, b: number): string {
  const toTen = 10 - (a % 10);
  return t.solutions.adding(a, toTen, b - toTen);
}

/** 27 + 6, 33 − 6 and 27 + ? = 33 are one fact, and any of them would give the others away. */
const factOf = (a: number, b: number): string => `${Math.min(a, b)} + ${Math.max(a, b)}`;

function sum(t: Messages, [a, b]: [number, number], wording?: Wording): Drawn {
  const plain = { prompt: t.add, figure: `${a} + ${b} = ?` };
  return {
    ...numberItem({ ...(wording ?? plain), key: a + b, solution: addingOver(t, a, b) }),
    fact: factOf(a, b),
  };
}

function difference(t: Messages, [left, b]: [number, number], wording?: Wording): Drawn {
  const plain = { prompt: t.takeAway, figure: `${left + b} − ${b} = ?` };
  const ones = (left + b) % 10;
  const solution = t.solutions.taking(left + b, ones, b - ones);
  return { ...numberItem({ ...(wording ?? plain), key: left, solution }), fact: factOf(left, b) };
}

function gap(t: Messages, [a, key]: [number, number], wording: Wording): Drawn {
  const toTen = 10 - (a % 10);
  const solution = t.solutions.countingOn(a, toTen, key - toTen);
  return { ...numberItem({ ...wording, key, solution }), fact: factOf(a, key) };
}

/** No question mentions bubbles or clicks: the tests measure the arithmetic, not the game's controls. */
export const blueprint: Blueprint = wordedBlueprint(messages, [
  { name: 'add-within-20', skill: 'add', difficulty: 1, make: (random, t) => sum(t, overTen(random, 0, 0)) },
  {
    name: 'subtract-within-20',
    skill: 'subtract',
    difficulty: 1,
    make: (random, t) => difference(t, overTen(random, 0, 0)),
  },
  {
    name: 'too-many-story',
    skill: 'gap',
    difficulty: 2,
    transfer: true,
    make(random, t) {
      const [[fits, extra], things] = [overTen(random, 2, 5), random.pick(t.things)];
      const prompt = t.boxStory(fits, fits + extra, things);
      return gap(t, [fits, extra], { prompt });
    },
  },
  {
    name: 'choose-a-plan',
    skill: 'plan',
    difficulty: 3,
    make(random, t) {
      const [from, big, back] = [random.int(11, 39), random.int(7, 9), random.int(4, 5)];
      const to = from + big - back;
      const solution = t.solutions.twoSteps(from, big, back);
      const prompt = t.whichSteps(from, to);
      return choiceItem(random, { prompt, solution }, t.steps(`+ ${big}`, `− ${back}`), {
        'keeps-adding': t.steps(`+ ${big}`, `+ ${back}`),
        'never-pops': t.steps(`+ ${big - back - 1}`, `+ ${back}`),
        circles: t.steps(`+ ${back}`, `− ${back}`),
      });
    },
  },
  {
    name: 'build-a-number',
    skill: 'plan',
    difficulty: 3,
    make(random, t) {
      const big = random.int(6, 12);
      const small = random.pick([2, 3, 4, 5].filter((n) => big % n !== 0));
      const target = 2 * big - small;
      return {
        kind: 'construct',
        prompt: t.build(target, big, small),
        condition: {
          type: 'arithmetic',
          target,
          operators: ['+', '−'],
          numbers: [big, small],
          terms: [2, 50],
        },
        key: `${big} + ${big} − ${small}`,
        solution: t.solutions.building(big, small),
      };
    },
  },
  { name: 'add-with-carry', skill: 'add', difficulty: 2, make: (random, t) => sum(t, overTen(random, 2, 5)) },
  {
    name: 'subtract-with-borrow',
    skill: 'subtract',
    difficulty: 2,
    make: (random, t) => difference(t, overTen(random, 2, 5)),
  },
  {
    name: 'missing-addend',
    skill: 'gap',
    difficulty: 2,
    make(random, t) {
      const [a, b] = overTen(random, 1, 4);
      return gap(t, [a, b], { prompt: t.missingNumber, figure: `${a} + ? = ${a + b}` });
    },
  },
  {
    name: 'more-story',
    skill: 'add',
    difficulty: 2,
    transfer: true,
    make(random, t) {
      const [[a, b], things] = [overTen(random, 1, 4), random.pick(t.things)];
      return sum(t, [a, b], { prompt: t.findStory(a, b, things) });
    },
  },
  {
    name: 'fewer-story',
    skill: 'subtract',
    difficulty: 2,
    transfer: true,
    make(random, t) {
      const [left, b] = overTen(random, 1, 4);
      const prompt = t.busStory(left + b, b);
      return difference(t, [left, b], { prompt });
    },
  },
  {
    name: 'add-then-subtract',
    skill: 'plan',
    difficulty: 3,
    make(random, t) {
      const [a, b, c] = [10 * random.int(1, 3) + random.int(4, 6), random.int(7, 9), random.int(3, 6)];
      return numberItem({
        prompt: t.workItOut,
        figure: `${a} + ${b} − ${c} = ?`,
        key: a + b - c,
        solution: t.solutions.twoSteps(a, b, c),
      });
    },
  },
  {
    name: 'missing-subtrahend',
    skill: 'gap',
    difficulty: 3,
    make(random, t) {
      const [a, b] = overTen(random, 2, 5);
      return gap(t, [a, b], { prompt: t.missingNumber, figure: `${a + b} − ? = ${a}` });
    },
  },
  {
    name: 'explain-adding',
    skill: 'add',
    difficulty: 2,
    explain: true,
    make(random, t) {
      const [a, b] = overTen(random, 2, 6);
      return {
        kind: 'explain',
        prompt: t.explain,
        figure: `${a} + ${b}`,
        rubric: ['Describes steps that work', 'Uses tens or a known fact, not only counting in ones'],
        key: addingOver(t, a, b),
        solution: '',
        fact: factOf(a, b),
      };
    },
  },
]);
