import { choiceItem, numberItem, type Blueprint, type Slot } from '../../assessment';

type Question = ReturnType<Slot['make']>;

const sum = (a: number, b: number, solution: string): Question =>
  numberItem({ prompt: 'Add.', figure: `${a} + ${b} = ?`, key: a + b, solution });

const difference = (a: number, b: number, solution: string): Question =>
  numberItem({ prompt: 'Take away.', figure: `${a} − ${b} = ?`, key: a - b, solution });

function sumOverTen(a: number, b: number): Question {
  const toTen = 10 - (a % 10);
  return sum(a, b, `${a} + ${toTen} makes ${a + toTen}. ${b - toTen} more makes ${a + b}.`);
}

function differenceOverTen(a: number, b: number): Question {
  const ones = a % 10;
  return difference(a, b, `${a} − ${ones} leaves ${a - ones}. Take ${b - ones} more to leave ${a - b}.`);
}

/** No question mentions bubbles or clicks: the tests measure the arithmetic, not the game's controls. */
export const blueprint: Blueprint = [
  {
    name: 'add-within-20',
    skill: 'add',
    make(random) {
      const a = random.int(6, 9);
      return sumOverTen(a, random.int(12 - a, 9));
    },
  },
  {
    name: 'subtract-within-20',
    skill: 'subtract',
    make(random) {
      const ones = random.int(2, 6);
      return differenceOverTen(10 + ones, random.int(ones + 2, 9));
    },
  },
  {
    name: 'add-with-carry',
    skill: 'add',
    make(random) {
      const ones = random.int(5, 8);
      return sumOverTen(10 * random.int(2, 5) + ones, random.int(12 - ones, 9));
    },
  },
  {
    name: 'subtract-with-borrow',
    skill: 'subtract',
    make(random) {
      const ones = random.int(1, 5);
      return differenceOverTen(10 * random.int(3, 6) + ones, random.int(ones + 2, 9));
    },
  },
  {
    name: 'missing-addend',
    skill: 'gap',
    make(random) {
      const ones = random.int(5, 8);
      const [a, gap] = [10 * random.int(1, 3) + ones, random.int(12 - ones, 9)];
      return numberItem({
        prompt: 'What is the missing number?',
        figure: `${a} + ? = ${a + gap}`,
        key: gap,
        solution: `Count on from ${a}: ${10 - ones} to reach ${a + 10 - ones}, then ${gap - 10 + ones} more. That is ${gap}.`,
      });
    },
  },
  {
    name: 'too-many-story',
    skill: 'gap',
    make(random) {
      const ones = random.int(5, 8);
      const [fits, extra] = [10 * random.int(2, 4) + ones, random.int(12 - ones, 9)];
      return numberItem({
        prompt: `A box holds ${fits} pencils. You have ${fits + extra} pencils. How many will not fit?`,
        key: extra,
        solution: `${fits + extra} − ${fits} = ${extra}.`,
      });
    },
  },
  {
    name: 'add-then-subtract',
    skill: 'plan',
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
    name: 'choose-a-plan',
    skill: 'plan',
    make(random) {
      const [from, big, back] = [random.int(11, 29), random.int(7, 9), random.int(4, 5)];
      const small = big - back - 1;
      const to = from + big - back;
      const solution = `${from} + ${big} = ${from + big}, and ${from + big} − ${back} = ${to}.`;
      return choiceItem(
        random,
        { prompt: `Start at ${from}. Which steps end on ${to}?`, solution },
        `+ ${big} then − ${back}`,
        {
          'keeps-adding': `+ ${big} then + ${back}`,
          'never-pops': `+ ${small} then + ${back}`,
          circles: `+ ${back} then − ${back}`,
        },
      );
    },
  },
];
