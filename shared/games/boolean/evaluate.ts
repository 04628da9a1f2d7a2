import { findFault } from './syntax';
import { isValue } from './tokens';

/** One way to read an expression: how tightly each operator binds, and what AND and OR do. */
export interface Reading {
  binding: Record<string, number>;
  and(a: boolean, b: boolean): boolean;
  or(a: boolean, b: boolean): boolean;
}

const RIGHT: Reading = {
  binding: { NOT: 4, AND: 3, OR: 2, '=': 1 },
  and: (a, b) => a && b,
  or: (a, b) => a || b,
};

/** How a learner with each mistake reads an expression. */
export const MISREADINGS = {
  'exclusive-or': { ...RIGHT, or: (a, b) => a !== b },
  'and-or-swapped': { ...RIGHT, and: RIGHT.or, or: RIGHT.and },
  'left-to-right': { ...RIGHT, binding: { NOT: 4, AND: 1, OR: 1, '=': 1 } },
  'not-whole-rest': { ...RIGHT, binding: { ...RIGHT.binding, NOT: 0 } },
} satisfies Record<string, Reading>;

export type Misreading = keyof typeof MISREADINGS;
export const MISREADING_NAMES = Object.keys(MISREADINGS) as Misreading[];

/** Dijkstra's shunting yard, so that neither length nor depth of brackets is limited. */
function read(tokens: readonly string[], { binding, and, or }: Reading): boolean | null {
  if (findFault(tokens)) return null;
  const values: boolean[] = [];
  const waiting: string[] = [];
  const applyDownTo = (level: number): void => {
    while (waiting.length > 0 && waiting.at(-1) !== '(' && binding[waiting.at(-1)!]! >= level) {
      const [operator, b] = [waiting.pop(), values.pop()!];
      if (operator === 'NOT') values.push(!b);
      else if (operator === '=') values.push(values.pop() === b);
      else values.push((operator === 'AND' ? and : or)(values.pop()!, b));
    }
  };
  for (const token of tokens) {
    if (isValue(token)) {
      values.push(token === 'T');
    } else if (token === ')') {
      applyDownTo(0);
      waiting.pop();
    } else {
      if (token !== 'NOT' && token !== '(') applyDownTo(binding[token]!);
      waiting.push(token);
    }
  }
  applyDownTo(0);
  return values[0]!;
}

/** The value of a line of `T F AND OR NOT = ( )`, or null if it is not an expression. */
export function evaluate(tokens: readonly string[]): boolean | null {
  return read(tokens, RIGHT);
}

/** The value that a learner with that mistake would give the line. */
export function misread(tokens: readonly string[], mistake: Misreading): boolean | null {
  return read(tokens, MISREADINGS[mistake]);
}

/** The line is an expression, and that mistake gives it the wrong value. */
export const misleads = (tokens: readonly string[], mistake: Misreading): boolean =>
  misread(tokens, mistake) !== evaluate(tokens);
