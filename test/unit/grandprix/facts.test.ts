import { generateForms } from '../../../shared/assessment';
import {
  ALL_TABLES,
  factMap,
  factOf,
  grandprix,
  missedFacts,
  refereeMove,
  rolledFact,
  startRace,
  tipFor,
  whyWrong,
} from '../../../shared/games/grandprix';
import { createRandom } from '../../../shared/random';
import { simulatedAttempt } from '../../support/simulate';
import { seeds, settingsWith, takeTurn } from './support';

const FACTS = ALL_TABLES.flatMap((a) => ALL_TABLES.map((b) => [a, b]));

const evaluate = (text) =>
  Function(`return ${text.replaceAll('×', '*').replaceAll('÷', '/').replaceAll('−', '-')}`)();

test('every step of every tip is true', () => {
  for (const [a, b] of FACTS) {
    expect(new Set(tipFor('product', [a, b]).steps.map(evaluate))).toEqual(new Set([a * b]));
    expect(new Set(tipFor('sum', [a, b]).steps.map(evaluate))).toEqual(new Set([a + b]));
  }
  expect(tipFor('product', [9, 7]).steps).toContain('10 × 7 − 7');
  expect(tipFor('product', [7, 12]).steps).toContain('10 × 7 + 2 × 7');
});

test.each([
  [[7, 8], 15, '15 is 7 + 8. This race asks for 7 × 8.'],
  [[7, 8], 49, '49 is 7 × 7, next door to 7 × 8.'],
  [[7, 8], 65, '65 has the right digits in the wrong order.'],
  [[12, 11], 123, '123 has the right digits in the wrong order.'],
  [[9, 5], 54, '54 is too big for 9 × 5.'],
])('%j answered with %d is explained', (fact, value, words) => {
  expect(whyWrong('product', fact, value)).toBe(words);
});

function rolls(options, missed = []) {
  const race = startRace({ settings: settingsWith(options), pilots: ['person'] });
  const random = createRandom(1);
  return seeds(3000).map(() => refereeMove(race, random, [missed]).rolls[0]);
}

const shareOf = (all, test) => all.map(factOf).filter(test).length / all.length;

test('twelve-sided dice give every fact, and pairs give 7 once in six', () => {
  expect(new Set(rolls({}).map(String)).size).toBe(144);
  const pairs = rolls({ dice: 'pairs' });
  expect(new Set(pairs.flat(2))).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  expect(Math.abs(shareOf(pairs, ([a]) => a === 7) - 1 / 6)).toBeLessThan(0.02);
});

test.each(['twelve', 'pairs'])('the tables limit one die of %s, whatever was missed', (dice) => {
  const facts = rolls({ dice, tables: [10, 2, 5], favourMissed: true }, [
    [7, 8],
    [3, 5],
  ]).map(factOf);
  expect(new Set(facts.map(([a]) => a))).toEqual(new Set([2, 5, 10]));
});

test('the dice favour missed facts only when asked to', () => {
  const share = (favourMissed) => shareOf(rolls({ favourMissed }, [[7, 8]]), ([a, b]) => a * b === 56);
  expect(share(true)).toBeGreaterThan(0.3);
  expect(share(false)).toBeLessThan(0.03);
});

test('the fact map holds the accuracy and speed of unhinted answers, and feeds the next race', () => {
  const attempt = simulatedAttempt(grandprix, { tables: [7], favourMissed: true });
  const asked = Array(13).fill(0);
  for (const hinted of [false, true, false]) {
    attempt.start('race');
    if (hinted) attempt.hint();
    for (let i = 0; i < 60 && attempt.status === 'playing'; i++) {
      const [, b] = rolledFact(attempt.state.race, 0);
      asked[b] += Number(!hinted);
      takeTurn(attempt, b !== 8, b === 9 ? 600_000 : 2000);
    }
  }
  const map = factMap(attempt.runs, 'product');
  expect(map[6].map((cell) => cell.answers)).toEqual(asked.slice(1));
  expect(map[7][6]).toMatchObject({ accuracy: 0, meanMs: null, mastery: 'learning' });
  expect(map[6][8]).toMatchObject({ accuracy: 1, meanMs: 60_000, mastery: 'known' });
  expect(map[6][1]).toMatchObject({ accuracy: 1, meanMs: 2000, mastery: 'fluent' });
  expect(map[0][0].mastery).toBe('unseen');
  expect(factMap(attempt.runs, 'sum')[6][7].answers).toBe(0);
  expect(missedFacts(attempt.runs, 'product')).toEqual([[7, 8]]);
  const total = asked.reduce((a, b) => a + b);
  expect(grandprix.measures(attempt.runs)[0]).toMatchObject({ count: total - asked[8], of: total });
  const totals = {};
  for (const { facts } of attempt.runs.filter(({ hints }) => hints === 0))
    for (const key in facts) totals[key] = (totals[key] ?? 0) + facts[key];
  expect(grandprix.measures([], totals)).toEqual(grandprix.measures(attempt.runs));
  attempt.start('race');
  expect(attempt.state.missed).toEqual([[7, 8]]);
});

test.each([
  [{ tables: [] }, /at least one table/],
  [{ tables: [13] }, /from 1 to 12/],
  [{ dice: 'pairs', tables: [1] }, /never shows 1/],
  [{ turnSeconds: 2 }, /from 5 to 120/],
])('the settings %j are refused', (options, message) => {
  expect(() => settingsWith(options)).toThrow(message);
});

test.each(['shared-1', 'shared-7', 'constructor', ''])('there is no level "%s"', (level) => {
  expect(() => simulatedAttempt(grandprix).start(level)).toThrow('no such race');
});

test('the three tests never ask one fact twice, either way round', () => {
  for (const seed of seeds(100)) {
    const facts = Object.values(generateForms(grandprix.blueprint, seed))
      .flat()
      .filter(({ figure }) => figure?.includes('?'))
      .map(({ figure, key }) => figure.replace('?', key).match(/\d+/g).slice(0, 2).sort().join());
    expect(new Set(facts).size).toBe(3 * 8);
  }
});
