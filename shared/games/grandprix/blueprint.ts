import { choiceItem, numberItem, type Blueprint, type Slot } from '../../assessment';
import { formatFact, type Fact } from './facts';
import { SLIPS, tellingAnswers } from './slips';
import { tipFor } from './tips';

const solve = (fact: Fact): string => tipFor('product', fact).text;

function factSlot(name: string, skill: string, tables: number[], others: number[]): Slot {
  return {
    name,
    skill,
    make(random) {
      const fact: Fact = [random.pick(tables), random.pick(others)];
      const figure = `${formatFact('product', fact)} = ?`;
      return numberItem({ prompt: 'Multiply.', figure, key: fact[0] * fact[1], solution: solve(fact) });
    },
  };
}

/** For each of these, the three mistakes give three different answers. */
const TELLING_FACTS: Fact[] = [
  [11, 12],
  [12, 9],
  [11, 11],
];

/**
 * No question mentions dice or ships. Each fact belongs to one slot, and one way round, so no question
 * gives another away and the post-test never asks a pre-test fact in disguise.
 */
export const blueprint: Blueprint = [
  factSlot('fives', 'early-tables', [5], [7, 8, 9]),
  factSlot('threes-and-fours', 'early-tables', [3, 4], [7, 8]),
  factSlot('sixes-to-eights', 'middle-tables', [6, 7], [7, 8]),
  factSlot('nines', 'near-ten', [9], [6, 7, 8]),
  factSlot('twelves', 'near-ten', [12], [6, 7, 8]),
  {
    name: 'missing-factor',
    skill: 'middle-tables',
    make(random) {
      const [table, key] = [6, random.int(3, 5)];
      return numberItem({
        prompt: 'What is the missing number?',
        figure: `${table} × ? = ${table * key}`,
        key,
        solution: `Count in ${table}s up to ${table * key}. It takes ${key} steps, so ${table} × ${key} = ${table * key}.`,
      });
    },
  },
  {
    name: 'equal-groups-story',
    skill: 'meaning',
    make(random) {
      const [rows, chairs] = [random.int(3, 4), random.pick([9, 12])];
      return numberItem({
        prompt: `A hall has ${rows} rows of chairs, with ${chairs} chairs in each row. How many chairs are there?`,
        key: rows * chairs,
        solution: `${rows} rows of ${chairs} is ${rows} × ${chairs}. ${solve([rows, chairs])}`,
      });
    },
  },
  {
    name: 'choose-the-product',
    skill: 'near-ten',
    make(random) {
      const fact = random.pick(TELLING_FACTS);
      const wrong = SLIPS.map((slip) => [slip, String(random.pick(tellingAnswers('product', fact, slip)))]);
      return choiceItem(
        random,
        {
          prompt: 'Which is the answer?',
          figure: `${formatFact('product', fact)} = ?`,
          solution: solve(fact),
        },
        String(fact[0] * fact[1]),
        Object.fromEntries(wrong),
      );
    },
  },
];
