import { choiceItem, type Blueprint, type Slot } from '../../assessment';
import type { Random } from '../../random';
import { evaluate, misleads, type Misreading } from './evaluate';
import { explainLine } from './explain';
import { formatLine, parseLine, type Token } from './tokens';

const KEY = 'T is true and F is false.';
const CHOICES: Record<string, Token[]> = { x: ['T', 'F'], op: ['AND', 'OR'] };

/** Fills in each `x` with a value and each `op` with AND or OR, so that `mistake` gives the wrong answer. */
function drawLine(random: Random, shape: string, mistake: Misreading): Token[] {
  const lines = parseLine(shape).reduce<Token[][]>(
    (starts, word) => starts.flatMap((start) => (CHOICES[word] ?? [word]).map((token) => [...start, token])),
    [[]],
  );
  return random.pick(lines.filter((line) => misleads(line, mistake)));
}

function working(line: Token[]): string {
  const explanation = explainLine(line);
  return 'steps' in explanation
    ? explanation.steps.map((step) => step.reason).join(' ')
    : explanation.summary;
}

function evaluateSlot(name: string, skill: string, shape: string, mistake: Misreading): Slot {
  return {
    name,
    skill,
    make(random) {
      const line = drawLine(random, shape, mistake);
      const [right, wrong] = evaluate(line) ? (['True', 'False'] as const) : (['False', 'True'] as const);
      const question = {
        prompt: `${KEY} What is the value?`,
        figure: formatLine(line),
        solution: working(line),
      };
      return choiceItem(random, question, right, {
        [mistake]: wrong,
        'not-an-expression': 'It has no value',
      });
    },
  };
}

const RULES = [
  ['An alarm rings', 'door is open', 'window is open'],
  ['A lamp comes on', 'room is dark', 'switch is down'],
  ['A match is called off', 'pitch is flooded', 'referee is away'],
  ['A phone buzzes', 'battery is low', 'timer is up'],
] as const;

/** No question mentions blocks or boards: the tests measure the logic, not the game's controls. */
export const blueprint: Blueprint = [
  evaluateSlot('evaluate-and-or', 'and-or', 'x op x', 'and-or-swapped'),
  {
    name: 'meaning-of-or',
    skill: 'and-or',
    make(random) {
      const [event, a, b] = random.pick(RULES);
      const question = {
        prompt: `${event} when this Boolean expression is true. When is that?`,
        figure: `${a} OR ${b}`,
        solution: 'OR is true when one side is true, and also when both are.',
      };
      return choiceItem(random, question, 'When one or both are true', {
        'exclusive-or': 'When one is true, but not both',
        'and-or-swapped': 'Only when both are true',
      });
    },
  },
  evaluateSlot('evaluate-not', 'not', 'NOT x op x', 'not-whole-rest'),
  {
    name: 'missing-operator',
    skill: 'syntax',
    make(random) {
      const line = drawLine(random, 'x op NOT x', 'and-or-swapped');
      const question = {
        prompt: `${KEY} Which word in the gap makes this ${evaluate(line)}?`,
        figure: formatLine([line[0]!, '?', ...line.slice(2)]),
        solution: working(line),
      };
      return choiceItem(random, question, line[1]!, {
        'and-or-swapped': line[1] === 'AND' ? 'OR' : 'AND',
        'not-an-expression': 'NOT',
      });
    },
  },
  evaluateSlot('evaluate-precedence', 'precedence', 'x OR x AND x op x', 'left-to-right'),
  evaluateSlot('evaluate-equals', 'equivalence', 'x op ( x op x ) = x', 'and-or-swapped'),
  {
    name: 'de-morgan',
    skill: 'equivalence',
    make(random) {
      const [a, b] = random.pick(['AB', 'PQ', 'XY']);
      const [inside, outside] = random.shuffle(['AND', 'OR']);
      const right = `( NOT ${a} ) ${outside} ( NOT ${b} )`;
      const question = {
        prompt: `${a} and ${b} can each be true or false. Which always has the same value as this?`,
        figure: `NOT ( ${a} ${inside} ${b} )`,
        solution: `By De Morgan's laws, NOT goes to each side and ${inside} becomes ${outside}: ${right}.`,
      };
      return choiceItem(random, question, right, {
        'and-or-swapped': `( NOT ${a} ) ${inside} ( NOT ${b} )`,
        'not-whole-rest': `NOT ${a} ${inside} ${b}`,
        'not-an-expression': `${a} NOT ${inside} ${b}`,
      });
    },
  },
  {
    name: 'transfer-to-code',
    skill: 'precedence',
    make(random) {
      const line = drawLine(random, 'x OR x AND NOT x', 'left-to-right');
      const [a, b, c] = random.pick(['abc', 'pqr', 'xyz']);
      const values = `${a} is ${line[0] === 'T'}, ${b} is ${line[2] === 'T'} and ${c} is ${line[5] === 'T'}`;
      const question = {
        prompt: `In code, && is AND, || is OR and ! is NOT. If ${values}, what does this print?`,
        figure: `print(${a} || ${b} && !${c})`,
        solution: `It reads ${formatLine(line)}. ${working(line)}`,
      };
      return choiceItem(random, question, String(evaluate(line)), {
        'left-to-right': String(!evaluate(line)),
        'not-an-expression': 'An error',
      });
    },
  },
];
