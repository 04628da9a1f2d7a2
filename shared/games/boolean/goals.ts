import { misleads } from './evaluate';
import { isValue, type Token } from './tokens';

type Test = (tokens: readonly Token[]) => boolean;

const has =
  (...wanted: Token[]): Test =>
  (tokens) =>
    wanted.every((token) => tokens.includes(token));

const only =
  (operator: Token): Test =>
  (tokens) =>
    tokens.includes(operator) &&
    tokens.every((token) => token === operator || isValue(token) || token === '(' || token === ')');

const notBefore =
  (operator: Token): Test =>
  (tokens) => {
    if (!tokens.includes('(') || !tokens.includes('NOT')) return false;
    const negated: boolean[] = [];
    return tokens.some((token, i) => {
      if (token === '(') negated.push(tokens[i - 1] === 'NOT');
      if (token === ')') negated.pop();
      return token === operator && negated.at(-1) === true;
    });
  };

/** `label` fits a narrow panel; `words` finishes "Make 3 true lines …". */
const KINDS = {
  any: { label: 'Any match', words: 'of any kind', fits: has() },
  or: { label: 'With OR', words: 'with OR', fits: has('OR') },
  'only-or': { label: 'Only OR', words: 'with OR as the only operator', fits: only('OR') },
  and: { label: 'With AND', words: 'with AND', fits: has('AND') },
  'only-and': { label: 'Only AND', words: 'with AND as the only operator', fits: only('AND') },
  not: { label: 'With NOT', words: 'with NOT', fits: has('NOT') },
  'and-or': { label: 'AND + OR', words: 'with both AND and OR', fits: has('AND', 'OR') },
  'and-first': {
    label: 'AND first',
    words: 'where doing AND before OR changes the answer',
    fits: (tokens) => has('AND', 'OR')(tokens) && misleads(tokens, 'left-to-right'),
  },
  equals: { label: 'With =', words: 'with =', fits: has('=') },
  brackets: { label: 'With ( )', words: 'with brackets', fits: has('(') },
  'not-and': {
    label: 'NOT ( AND )',
    words: 'with NOT before brackets that hold AND',
    fits: notBefore('AND'),
  },
  'not-or': { label: 'NOT ( OR )', words: 'with NOT before brackets that hold OR', fits: notBefore('OR') },
} satisfies Record<string, { label: string; words: string; fits: Test }>;

export type GoalKind = keyof typeof KINDS;

export interface Goal {
  kind: GoalKind;
  count: number;
}

/** Whether a match is of that kind. One match counts towards every goal that it fits. */
export const fitsGoal = (tokens: readonly Token[], kind: GoalKind): boolean => KINDS[kind].fits(tokens);

export function goalWording({ kind, count }: Goal, wanted: boolean): { label: string; text: string } {
  const { label, words } = KINDS[kind];
  return { label, text: `Make ${count} ${wanted} ${count === 1 ? 'line' : 'lines'} ${words}.` };
}
