import assert from 'node:assert/strict';
import fc from 'fast-check';
import {
  MAX_ANSWER_LENGTH,
  answerEvidence,
  generateForms,
  isCorrect,
  parseNumber,
  readingProblem,
  reviewItem,
  toPublicItem,
} from '../../../shared/assessment';
import { calculate, parseExpression, truthOf } from '../../../shared/assessment/expressions';
import { games } from '../../../shared/games';
import { TOKENS, evaluate, explainLine, parseLine } from '../../../shared/games/boolean';
import { damaged, expectForAll, textsOf } from '../../support/fuzz';

const WORDS = {
  arithmetic: [...'0123456789+-×÷*/:().,= ', 'plus', 'x', '12'],
  logic: [...'TFAB()=!& ', ' AND ', ' OR ', 'NOT ', '||', 'true'],
};
const SAMPLES = { arithmetic: ['(3 + 4) × -2.5 = 12', '8 ÷ 2'], logic: ['NOT (A OR F) AND B = T', 'T'] };

test.each([
  ['arithmetic', calculate, 'number'],
  ['logic', (tree) => truthOf(tree, ['A']), 'boolean'],
])('any text is no %s expression, or one with a value', (language, valueOf, type) => {
  const texts = fc.oneof(textsOf(WORDS[language]), damaged(SAMPLES[language], WORDS[language]));
  expectForAll(texts, 1500, (text) => {
    const expression = parseExpression(language, text);
    if (expression) assert.equal(typeof valueOf(expression.tree), type);
  });
});

test('any answer is no number, or a finite one', () => {
  expectForAll(damaged(['-1 250,5', '3/4', '9', '= .5'], WORDS.arithmetic), 1500, (text) => {
    const value = parseNumber(text.slice(0, MAX_ANSWER_LENGTH));
    expect(value === null || Number.isFinite(value)).toBe(true);
  });
});

test.each(Object.entries(games))(
  'any answer to a question of %s is marked, and never right if unreadable',
  (_name, game) => {
    const items = generateForms(game.blueprint, 1).pre;
    const words = [...WORDS.arithmetic, ...WORDS.logic];
    const cases = fc
      .constantFrom(...items)
      .chain((item) => fc.tuple(fc.constant(item), damaged([String(item.key)], words)));
    expectForAll(cases, 500, ([item, text]) => {
      const answer = { text: text.slice(0, MAX_ANSWER_LENGTH), elapsedMs: 0 };
      if (readingProblem(toPublicItem(item), answer.text)) return assert(!isCorrect(item, answer));
      expect([0, 1, null]).toContain(reviewItem(item, answer).credit);
      answerEvidence([item], [answer]);
    });
  },
);

test('any line of Boolean blocks has one value by both readers, or a fault within it', () => {
  const blocks = TOKENS.map((token) => ` ${token} `);
  const lines = fc.oneof(textsOf(blocks, 7), damaged(['NOT ( T OR F ) AND T = F'], blocks)).map(parseLine);
  expectForAll(lines, 1500, (tokens) => {
    const { value, fault } = explainLine(tokens);
    expect(value).toBe(evaluate(tokens));
    if (value === null) assert(fault.at in tokens);
  });
});
