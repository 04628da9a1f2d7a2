import {
  choiceItem,
  numberItem,
  wordedBlueprint,
  type Blueprint,
  type Drawn,
  type Slot,
} from '../../assessment';
import type { Locale } from '../../locale';
import type { Random } from '../../random';
import { formatFact, type Fact } from './facts';
import { SLIPS, tellingAnswers } from './slips';
import { messages } from './test-messages';
import type { Messages } from './test-messages/en';
import { tipFor } from './tips';

const solve = (fact: Fact, locale: Locale): string => tipFor('product', fact, locale).text;

/** 7 × 8 and 8 × 7 are one fact, so the post-test never asks a pre-test fact in disguise. */
const nameOf = ([a, b]: Fact): string => formatFact('product', [Math.min(a, b), Math.max(a, b)]);

function eitherWay(random: Random, [a, b]: Fact): Fact {
  return random.next() < 0.5 ? [a, b] : [b, a];
}

function productItem(fact: Fact, wording: Pick<Drawn, 'prompt' | 'figure'>, solution: string): Drawn {
  const slips = SLIPS.map((slip) => [slip, tellingAnswers('product', fact, slip)] as const).filter(
    ([, answers]) => answers.length > 0,
  );
  const question = { ...wording, key: fact[0] * fact[1], slips: Object.fromEntries(slips), solution };
  return { ...numberItem(question), fact: nameOf(fact) };
}

function factSlot(
  name: string,
  skill: string,
  difficulty: Slot['difficulty'],
  tables: number[],
  others: number[],
) {
  return {
    name,
    skill,
    difficulty,
    make(random: Random, t: Messages): Drawn {
      const fact = eitherWay(random, [random.pick(tables), random.pick(others)]);
      const figure = `${formatFact('product', fact)} = ?`;
      return productItem(fact, { prompt: t.multiply, figure }, solve(fact, t.locale));
    },
  };
}

/** For each of these, the three mistakes give three different answers. */
const TELLING_FACTS: Fact[] = [
  [11, 12],
  [12, 9],
  [11, 11],
];

/** Easy facts that no other slot asks, so that the story tests the meaning. */
const STORY_FACTS: Fact[] = [
  [2, 6],
  [2, 7],
  [2, 8],
  [2, 9],
  [3, 3],
  [3, 4],
  [4, 4],
];

/** Each product has at least two pairs of factors from 2 to 12. */
const SPLIT_FACTS: Fact[] = [
  [3, 6],
  [4, 5],
  [4, 6],
  [5, 6],
  [4, 9],
  [5, 8],
  [6, 8],
];

/** No question mentions dice or ships: the tests measure the tables, not the game's controls. */
export const blueprint: Blueprint = wordedBlueprint(messages, [
  factSlot('fives', 'early-tables', 1, [5], [4, 6, 7, 8, 9]),
  factSlot('sixes-to-eights', 'middle-tables', 3, [6, 7, 8], [6, 7, 8]),
  {
    name: 'equal-groups-story',
    skill: 'meaning',
    difficulty: 1,
    transfer: true,
    make(random, t) {
      const { story } = t;
      const [fact, group] = [eitherWay(random, random.pick(STORY_FACTS)), random.pick(story.groups)];
      const solution = `${story.solution(...fact, group)} ${solve(fact, t.locale)}`;
      return productItem(fact, { prompt: story.prompt(...fact, group) }, solution);
    },
  },
  {
    name: 'choose-the-product',
    skill: 'near-ten',
    difficulty: 3,
    make(random, t) {
      const fact = eitherWay(random, random.pick(TELLING_FACTS));
      const wrong = SLIPS.map((slip) => [slip, String(random.pick(tellingAnswers('product', fact, slip)))]);
      const figure = `${formatFact('product', fact)} = ?`;
      const question = { prompt: t.choose, figure, solution: solve(fact, t.locale) };
      const item = choiceItem(random, question, String(fact[0] * fact[1]), Object.fromEntries(wrong));
      return { ...item, fact: nameOf(fact) };
    },
  },
  {
    name: 'build-a-product',
    skill: 'meaning',
    difficulty: 2,
    make(random, t) {
      const [a, b] = random.pick(SPLIT_FACTS);
      return {
        kind: 'construct',
        prompt: t.build.prompt(a * b),
        condition: { type: 'arithmetic', target: a * b, operators: ['×'], range: [2, 12], terms: [2, 2] },
        key: `${a} × ${b}`,
        solution: t.build.solution(a, b),
      };
    },
  },
  factSlot('threes-and-fours', 'early-tables', 2, [3, 4], [6, 7, 8]),
  factSlot('nines', 'near-ten', 2, [9], [3, 4, 6, 7, 8, 9]),
  {
    name: 'missing-factor',
    skill: 'middle-tables',
    difficulty: 2,
    make(random, t) {
      const [table, key] = [random.int(6, 8), random.int(3, 5)];
      const question = numberItem({
        prompt: t.missing.prompt,
        figure: `${table} × ? = ${table * key}`,
        key,
        slips: { neighbour: [key - 1, key + 1], added: [table * key - table] },
        solution: t.missing.solution(table, key),
      });
      return { ...question, fact: nameOf([table, key]) };
    },
  },
  factSlot('twelves', 'near-ten', 3, [12], [3, 4, 5, 6, 7, 8]),
  {
    name: 'repeated-adding',
    skill: 'meaning',
    difficulty: 1,
    make(random, t) {
      const [count, each] = [random.int(3, 5), random.int(6, 12)];
      const question = {
        prompt: t.repeated.prompt,
        figure: Array(count).fill(each).join(' + '),
        solution: t.repeated.solution(count, each),
      };
      return choiceItem(random, question, `${count} × ${each}`, {
        added: `${count} + ${each}`,
        neighbour: `${count + random.pick([-1, 1])} × ${each}`,
      });
    },
  },
  factSlot('tens', 'early-tables', 1, [10], [3, 4, 5, 6, 7, 8, 9]),
  {
    name: 'one-group-more',
    skill: 'middle-tables',
    difficulty: 3,
    transfer: true,
    make(random, t) {
      const [price, count] = [random.int(6, 8), random.int(13, 29)];
      const cost = price * count;
      return numberItem({
        prompt: t.tickets.prompt(count, price),
        key: cost + price,
        slips: { added: [cost + 1] },
        solution: t.tickets.solution(cost, price),
      });
    },
  },
  {
    name: 'explain-nines',
    skill: 'near-ten',
    difficulty: 3,
    explain: true,
    make(random, t) {
      const n = random.pick([13, 14, 15, 16, 17, 18, 19, 21, 22, 23, 24, 25]);
      return {
        kind: 'explain',
        ...t.explain,
        figure: `9 × ${n}`,

        key: t.nines(n),
        solution: '',
      };
    },
  },
]);
