import {
  BLOCK_HELP,
  TOKENS,
  evaluate,
  explainLine,
  formatLine,
  parseLine,
} from '../../../shared/games/boolean';
import { misread } from '../../../shared/games/boolean/evaluate';
import { expressionsOf } from '../../../shared/games/boolean/expressions';

/**
 * The independent check parses nothing: it writes out every sentence of the grammar with its value.
 *   whole = any | any "=" any     any = all | any OR all     all = unit | all AND unit
 *   unit = T | F | NOT unit | "(" whole ")"
 */
function everyExpression(longest) {
  const [unit, all, any, whole] = [[[]], [[]], [[]], [[]]];
  const joined = (length, lefts, word, rights, combine) =>
    lefts
      .slice(0, length - 1)
      .flatMap((group, used) =>
        group.flatMap(([left, a]) =>
          rights[length - 1 - used].map(([right, b]) => [`${left} ${word} ${right}`, combine(a, b)]),
        ),
      );
  for (let n = 1; n <= longest; n++) {
    unit[n] = [
      ...(n === 1 ? Object.entries({ T: true, F: false }) : []),
      ...unit[n - 1].map(([text, value]) => [`NOT ${text}`, !value]),
      ...(whole[n - 2] ?? []).map(([text, value]) => [`( ${text} )`, value]),
    ];
    all[n] = [...unit[n], ...joined(n, all, 'AND', unit, (a, b) => a && b)];
    any[n] = [...all[n], ...joined(n, any, 'OR', all, (a, b) => a || b)];
    whole[n] = [...any[n], ...joined(n, any, '=', any, (a, b) => a === b)];
  }
  return new Map(whole.flat());
}

test('evaluate agrees with the grammar on every string of up to 7 tokens', () => {
  const found = new Map();
  let strings = 0;
  const visit = (tokens) => {
    strings++;
    const value = evaluate(tokens);
    if (value !== null) found.set(tokens.join(' '), value);
    if (tokens.length === 7) return;
    for (const token of TOKENS) {
      tokens.push(token);
      visit(tokens);
      tokens.pop();
    }
  };
  visit([]);
  expect(strings).toBe((8 ** 8 - 1) / 7);
  expect(Object.fromEntries(found)).toEqual(Object.fromEntries(everyExpression(7)));
});

test('every expression of up to 9 tokens collapses to its value, one part at a time', () => {
  const wrong = [...everyExpression(9)].filter(([text, value]) => {
    const explanation = explainLine(parseLine(text));
    const sound = explanation.steps.every((step) => evaluate(step.after) === value);
    return !sound || explanation.value !== value || evaluate(parseLine(text)) !== value;
  });
  expect(wrong).toEqual([]);
});

test('the dealer draws only on expressions', () => {
  const grammar = everyExpression(7);
  const lines = expressionsOf(7, TOKENS).map(formatLine);
  expect(lines).toContain('NOT ( NOT T OR F )');
  expect(lines.filter((text) => !grammar.has(text))).toEqual([]);
});

test.each([
  ['F OR ( F AND T ) = F', true],
  ['F OR ( F AND T ) = T', false],
  ['( T = T ) = ( F = F )', true],
  ['T = ( T ) = T', null],
  ['T XOR F', null],
  ['constructor', null],
])('%s is %s', (text, value) => expect(evaluate(parseLine(text))).toBe(value));

test('deep brackets do not overflow the stack', () => {
  expect(evaluate([...Array(50_000).fill('('), 'T', ...Array(50_000).fill(')')])).toBe(true);
});

test('a collapse does AND before OR, and says so', () => {
  const { steps } = explainLine(parseLine('T OR T OR NOT T AND F'));
  expect(steps.map((step) => formatLine(step.after))).toEqual([
    'T OR T OR F AND F',
    'T OR T OR F',
    'T OR F',
    'T',
  ]);
  expect(steps[1]).toMatchObject({ at: 4, length: 3, reason: expect.stringMatching(/^AND comes before OR/) });
});

test.each([
  ['OR T', 0, 'cannot start with OR'],
  ['T F', 1, 'F cannot come straight after T'],
  ['T AND OR F', 2, 'A value is missing'],
  ['T AND NOT', 2, 'cannot end with NOT'],
  ['T ) OR F', 1, 'none is open'],
  ['T OR ( F', 2, 'never closes'],
  ['T = T = T', 3, 'an = already'],
])('%s is at fault at block %i', (text, at, words) => {
  expect(explainLine(parseLine(text))).toMatchObject({
    value: null,
    fault: { at },
    summary: expect.stringContaining(words),
  });
});

test.each([
  ['exclusive-or', 'T OR T', false],
  ['and-or-swapped', 'T AND F', true],
  ['left-to-right', 'T OR F AND F', false],
  ['not-whole-rest', 'NOT T AND F', true],
  ['not-whole-rest', '( NOT T ) AND F', false],
])('%s reads %s as %s', (mistake, text, value) => expect(misread(parseLine(text), mistake)).toBe(value));

test.each(TOKENS)('the help for %s shows expressions that use it', (token) => {
  for (const tokens of BLOCK_HELP[token].examples.map(parseLine)) {
    expect(tokens).toContain(token);
    expect(evaluate(tokens)).not.toBeNull();
  }
});
