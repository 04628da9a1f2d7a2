import { answerTo, formatFact, type Fact, type Operation } from './facts';
import { SLIPS, neighboursOf, tellingAnswers } from './slips';

export interface Tip {
  /** The strategy in words, fit to be a hint. */
  advice: string;
  /** From the fact to its answer. All are equal, as in `9 × 7`, `10 × 7 − 7`, `70 − 7`, `63`. */
  steps: string[];
  /** The advice and the steps as one text. */
  text: string;
}

type Strategy = (n: number) => [advice: string, ...steps: string[]];

/** Where a fact is in two tables, the earlier strategy is used. 9 and 12 come early: the board game teaches them. */
const TIMES: [table: number, Strategy][] = [
  [1, () => ['Times 1 leaves a number as it is.']],
  [10, (n) => [`Times 10 turns ones into tens. What do ${n} tens make?`]],
  [2, (n) => ['Times 2 is a double.', `${n} + ${n}`]],
  [9, (n) => [`Take ten ${n}s, then one ${n} away.`, `10 × ${n} − ${n}`, `${10 * n} − ${n}`]],
  [12, (n) => [`Take ten ${n}s and two more ${n}s.`, `10 × ${n} + 2 × ${n}`, `${10 * n} + ${2 * n}`]],
  [11, (n) => [`Take ten ${n}s and one more ${n}.`, `10 × ${n} + ${n}`, `${10 * n} + ${n}`]],
  [5, (n) => [`Take half of ten ${n}s.`, `10 × ${n} ÷ 2`, `${10 * n} ÷ 2`]],
  [4, (n) => [`Double ${n}, then double again.`, `2 × ${n} + 2 × ${n}`, `${2 * n} + ${2 * n}`]],
  [3, (n) => [`Double ${n}, then add one more ${n}.`, `2 × ${n} + ${n}`, `${2 * n} + ${n}`]],
  [6, (n) => [`Take five ${n}s and one more ${n}.`, `5 × ${n} + ${n}`, `${5 * n} + ${n}`]],
  [7, (n) => [`Take five ${n}s and two more ${n}s.`, `5 × ${n} + 2 × ${n}`, `${5 * n} + ${2 * n}`]],
  [8, (n) => [`Take four ${n}s, then double that.`, `4 × ${n} + 4 × ${n}`, `${4 * n} + ${4 * n}`]],
];

function timesStrategy([a, b]: Fact): ReturnType<Strategy> {
  const [table, strategy] = TIMES.find(([n]) => n === a || n === b)!;
  return strategy(table === a ? b : a);
}

function sumStrategy(fact: Fact): ReturnType<Strategy> {
  const [low, high] = [Math.min(...fact), Math.max(...fact)];
  if (low >= 10) return ['Add the tens, then the ones.', `20 + ${low + high - 20}`];
  if (high === 10) return [`Put one ten and ${low} together.`];
  if (high > 10)
    return [
      `Keep the ten of ${high}, and add the ones.`,
      `10 + ${high - 10} + ${low}`,
      `10 + ${high - 10 + low}`,
    ];
  if (low === high) return [`This is double ${low}.`, `2 × ${low}`];
  if (low + high <= 10) return [`Start at ${high} and count on ${low}.`];
  const rest = low + high - 10;
  return [`Fill ${high} up to ten, then add the rest.`, `${high} + ${10 - high} + ${rest}`, `10 + ${rest}`];
}

/** A way to work out a fact from easier ones. */
export function tipFor(operation: Operation, fact: Fact): Tip {
  const [advice, ...working] = operation === 'product' ? timesStrategy(fact) : sumStrategy(fact);
  const steps = [formatFact(operation, fact), ...working, String(answerTo(operation, fact))];
  return { advice, steps, text: `${advice} ${steps.join(' = ')}.` };
}

/** Why an answer is wrong, as far as the answer shows it. Follow it with `tipFor`. */
export function whyWrong(operation: Operation, fact: Fact, value: number | null): string {
  const question = formatFact(operation, fact);
  if (value === null) return `Here is a way to work out ${question}.`;
  switch (SLIPS.find((slip) => tellingAnswers(operation, fact, slip).includes(value))) {
    case 'added':
      return `${value} is ${formatFact('sum', fact)}. This race asks for ${question}.`;
    case 'neighbour': {
      const near = neighboursOf(fact).find((other) => answerTo(operation, other) === value)!;
      return `${value} is ${formatFact(operation, near)}, next door to ${question}.`;
    }
    case 'swapped':
      return `${value} has the right digits in the wrong order.`;
    default:
      return `${value} is too ${value > answerTo(operation, fact) ? 'big' : 'small'} for ${question}.`;
  }
}
