import { choiceItem, type Blueprint, type Slot } from '../../assessment';
import { asCode, linesOf, trickyLines, working } from './blueprint-lines';
import { evaluate, type Misreading } from './evaluate';
import { formatLine, type Token } from './tokens';

const KEY = 'T is true and F is false.';
const LETTERS = ['ABC', 'PQR', 'XYZ', 'JKL', 'GHK'];

type Place = Pick<Slot, 'name' | 'skill' | 'difficulty'>;

function evaluateSlot(place: Place, shape: string, mistake: Misreading): Slot {
  const drawLine = trickyLines(shape, mistake);
  return {
    ...place,
    make(random) {
      const line = drawLine(random);
      const wording = { prompt: `${KEY} Is this true or false?`, figure: formatLine(line) };
      return { kind: 'truth', ...wording, key: evaluate(line)!, mistake, solution: working(line) };
    },
  };
}

const RULES = [
  ['An alarm rings', 'door is open', 'window is open'],
  ['A lamp comes on', 'room is dark', 'switch is down'],
  ['A match is called off', 'pitch is flooded', 'referee is away'],
  ['A phone buzzes', 'battery is low', 'timer is up'],
  ['A fan starts', 'room is hot', 'air is damp'],
  ['A gate opens', 'card is valid', 'button is pressed'],
  ['A ferry waits', 'sea is rough', 'fog is thick'],
  ['A printer stops', 'tray is empty', 'lid is open'],
] as const;

const COLOURS = ['red', 'blue', 'green', 'pink', 'gold'];

const gapLines = trickyLines('x op NOT x', 'and-or-swapped');
const branchLines = trickyLines('x OR x AND NOT x', 'left-to-right');
const longBranchLines = trickyLines('NOT x OR x AND x', 'left-to-right');
const codeLines = trickyLines('NOT x op x', 'not-whole-rest');
const explainLines = trickyLines('x OR x AND x op x', 'left-to-right');

/** No question mentions blocks or boards: the tests measure the logic, not the game's controls. */
export const blueprint: Blueprint = [
  evaluateSlot({ name: 'evaluate-and-or', skill: 'and-or', difficulty: 1 }, 'x op x', 'and-or-swapped'),
  evaluateSlot({ name: 'evaluate-not', skill: 'not', difficulty: 2 }, 'NOT x op x', 'not-whole-rest'),
  {
    name: 'build-a-value',
    skill: 'syntax',
    difficulty: 2,
    make(random) {
      const line = random.pick(linesOf('NOT x op x'));
      const [value, uses] = [evaluate(line)!, [line[3]!, line[2]!, 'NOT']];
      return {
        kind: 'construct',
        prompt: `${KEY} Write an expression that is ${value}. It must use ${uses[0]}, ${uses[1]} and NOT.`,
        condition: { type: 'logic', sameAs: value ? 'T' : 'F', uses },
        key: formatLine(line),
        solution: working(line),
      };
    },
  },
  {
    name: 'transfer-to-code',
    skill: 'precedence',
    difficulty: 3,
    transfer: true,
    make(random) {
      const line = random.pick([branchLines, longBranchLines])(random);
      const { code, given } = asCode(random, line);
      const [then, otherwise] = random.shuffle(COLOURS) as [string, string];
      const question = {
        prompt: `${given} What prints?`,
        figure: `if (${code})\n  print("${then}")\nelse print("${otherwise}")`,
        solution: `The condition reads ${formatLine(line)}. ${working(line)}`,
      };
      const [right, wrong] = evaluate(line) ? [then, otherwise] : [otherwise, then];
      const item = choiceItem(random, question, right, {
        'left-to-right': wrong,
        'not-an-expression': 'An error',
      });
      return { ...item, fact: `branch ${formatLine(line)}` };
    },
  },
  {
    name: 'de-morgan',
    skill: 'equivalence',
    difficulty: 3,
    make(random) {
      const [a, b] = random.shuffle([...random.pick(LETTERS)]);
      const [inside, outside] = random.shuffle(['AND', 'OR']);
      const right = `( NOT ${a} ) ${outside} ( NOT ${b} )`;
      const question = {
        prompt: `${a} and ${b} are true or false. Which always equals this?`,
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
    name: 'meaning-of-or',
    skill: 'and-or',
    difficulty: 1,
    transfer: true,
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
  {
    name: 'place-the-brackets',
    skill: 'precedence',
    difficulty: 2,
    make(random) {
      const [a, b, c] = random.shuffle([...random.pick(LETTERS)]);
      const question = {
        prompt: 'Which means the same as this?',
        figure: `${a} OR ${b} AND ${c}`,
        solution: 'AND is worked out before OR, as × is before +.',
      };
      return choiceItem(random, question, `${a} OR ( ${b} AND ${c} )`, {
        'left-to-right': `( ${a} OR ${b} ) AND ${c}`,
        'and-or-swapped': `${a} AND ( ${b} OR ${c} )`,
      });
    },
  },
  {
    name: 'build-a-rule',
    skill: 'not',
    difficulty: 3,
    make(random) {
      const [a, b] = random.shuffle([...random.pick(LETTERS)]);
      const sameAs = `${a} AND NOT ${b}`;
      return {
        kind: 'construct',
        prompt: `Write an expression that is true when ${a} is true while ${b} is false, and at no other time.`,
        condition: { type: 'logic', sameAs },
        key: sameAs,
        solution: `NOT ${b} is true when ${b} is false, and AND needs both of its sides to be true.`,
      };
    },
  },
  evaluateSlot(
    { name: 'evaluate-equals', skill: 'equivalence', difficulty: 3 },
    'x op ( x op x ) = x',
    'and-or-swapped',
  ),
  {
    name: 'missing-operator',
    skill: 'syntax',
    difficulty: 2,
    make(random) {
      const line = gapLines(random);
      const question = {
        prompt: `${KEY} Which word in the gap makes this ${evaluate(line)}?`,
        figure: formatLine([line[0]!, '?', ...line.slice(2)]),
        solution: working(line),
      };
      const other: Token = line[1] === 'AND' ? 'OR' : 'AND';
      return choiceItem(random, question, line[1]!, { 'and-or-swapped': other, 'not-an-expression': 'NOT' });
    },
  },
  evaluateSlot(
    { name: 'evaluate-brackets', skill: 'precedence', difficulty: 2 },
    'x op NOT ( x op x )',
    'and-or-swapped',
  ),
  {
    name: 'not-in-code',
    skill: 'not',
    difficulty: 2,
    transfer: true,
    make(random) {
      const line = codeLines(random);
      const { code, given } = asCode(random, line);
      return {
        kind: 'truth',
        prompt: `${given} Is this true or false?`,
        figure: code,
        key: evaluate(line)!,
        mistake: 'not-whole-rest',
        solution: `It reads ${formatLine(line)}. ${working(line)}`,
        fact: `code ${formatLine(line)}`,
      };
    },
  },
  {
    name: 'explain-the-order',
    skill: 'precedence',
    difficulty: 3,
    explain: true,
    make(random) {
      const line = explainLines(random);
      return {
        kind: 'explain',
        prompt: `${KEY} Is this true or false? Explain how you know, step by step.`,
        figure: formatLine(line),
        rubric: ['Works out AND before OR', 'Uses AND and OR correctly', 'Reaches the right value'],
        key: working(line),
        solution: '',
      };
    },
  },
];
