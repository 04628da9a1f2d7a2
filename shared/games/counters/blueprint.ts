import { choiceItem, numberItem, type Blueprint, type Slot } from '../../assessment';
import type { Random } from '../../random';

const total = (terms: readonly number[]): number => terms.reduce((a, b) => a + b, 0);

function runningSums(terms: readonly number[]): string {
  const sums = terms.map((_, i) => total(terms.slice(0, i + 1)));
  return `Keep a running sum: ${sums.join(', ')}.`;
}

function sumItem(terms: readonly number[], solution = runningSums(terms)): ReturnType<Slot['make']> {
  return numberItem({
    prompt: 'Add in your head.',
    figure: `${terms.join(' + ')} = ?`,
    key: total(terms),
    solution,
  });
}

/** A two-digit number, and a one-digit number that takes it past the next ten. */
function acrossTen(random: Random, minTens: number, maxTens: number): [number, number] {
  const ones = random.int(5, 8);
  return [10 * random.int(minTens, maxTens) + ones, random.int(12 - ones, 9)];
}

/** No question mentions cubes or swipes: the tests measure the arithmetic, not the game's controls. */
export const blueprint: Blueprint = [
  {
    name: 'add-on',
    skill: 'add',
    make(random) {
      const [tens, ones, more] = [10 * random.int(1, 4), random.int(2, 5), random.int(2, 4)];
      return sumItem(
        [tens + ones, more],
        `${ones} + ${more} = ${ones + more}, so it is ${tens + ones + more}.`,
      );
    },
  },
  {
    name: 'add-three',
    skill: 'add',
    make: (random) => sumItem([random.int(5, 7), random.int(2, 3), random.int(4, 8)]),
  },
  {
    name: 'cross-a-ten',
    skill: 'carry',
    make(random) {
      const [a, b] = acrossTen(random, 2, 6);
      const toTen = 10 - (a % 10);
      return sumItem([a, b], `${a} + ${toTen} makes ${a + toTen}. ${b - toTen} more makes ${a + b}.`);
    },
  },
  {
    name: 'add-a-teen',
    skill: 'carry',
    make(random) {
      const [a, b] = acrossTen(random, 3, 7);
      return sumItem([a, b + 10], `${a} + 10 makes ${a + 10}. ${b} more makes ${a + 10 + b}.`);
    },
  },
  {
    name: 'add-five',
    skill: 'track',
    make: (random) => sumItem(random.shuffle([3, 4, 5, 6, 7, 8, 9]).slice(0, 5)),
  },
  {
    name: 'running-score',
    skill: 'track',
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
    make(random) {
      const [had, gap] = acrossTen(random, 2, 6);
      return numberItem({
        prompt: `You have ${had} stickers and want ${had + gap}. How many more do you need?`,
        key: gap,
        solution: `${had} + ${gap} = ${had + gap}, so you need ${gap}.`,
      });
    },
  },
  {
    name: 'missing-last-term',
    skill: 'gap',
    make(random) {
      const terms = [...acrossTen(random, 1, 2), random.int(2, 4)];
      const [sum, gap] = [total(terms), random.int(5, 9)];
      return numberItem({
        prompt: 'What is the missing number?',
        figure: `${terms.join(' + ')} + ? = ${sum + gap}`,
        key: gap,
        solution: `${runningSums(terms)} From ${sum} to ${sum + gap} is ${gap}.`,
      });
    },
  },
];
