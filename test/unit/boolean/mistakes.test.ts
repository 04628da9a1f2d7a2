import { generateForms } from '../../../shared/assessment';
import { boolean } from '../../../shared/games/boolean';
import { mistakesFound, seedsTo } from '../../bench/boolean-players';

test.each(Object.keys(boolean.mistakes))('%s is found in most simulated learners who have it', (mistake) => {
  const found = seedsTo(10).filter((seed) => mistakesFound(mistake, seed).includes(mistake));
  expect(found.length).toBeGreaterThanOrEqual(7);
});

test('rare random slips are not taken for a mistake', () => {
  expect(seedsTo(20).flatMap((seed) => mistakesFound(null, seed))).toEqual([]);
});

const items = seedsTo(50).flatMap((seed) => Object.values(generateForms(boolean.blueprint, seed)).flat());

test("forms have eight items, tagged with the game's own skills and mistakes", () => {
  expect(items).toHaveLength(50 * 2 * 8);
  expect(new Set(items.map((item) => item.skill))).toEqual(new Set(Object.keys(boolean.skills)));
  const tags = items.flatMap((item) => item.options.map((option) => option.mistake));
  expect(new Set(tags)).toEqual(new Set([null, ...Object.keys(boolean.mistakes)]));
  const repeating = items.filter(
    ({ options }) => new Set(options.map(({ text }) => text)).size < options.length,
  );
  expect(repeating).toEqual([]);
});

const JAVASCRIPT = { T: 'true', F: 'false', AND: '&&', OR: '||', NOT: '!' };

function valueInJavaScript(text) {
  const sides = text.split(' = ').map((side) => `(${side.replace(/[A-Z]+/g, (word) => JAVASCRIPT[word])})`);
  return new Function(`return ${sides.join(' === ')}`)();
}

test("the keys agree with JavaScript's own operators", () => {
  const keyOf = (item) => item.options[item.key].text;
  const of = (slot) => items.filter((item) => item.slot.startsWith(slot));
  for (const item of of('evaluate'))
    expect(keyOf(item).toLowerCase()).toBe(String(valueInJavaScript(item.figure)));
  for (const item of of('missing-operator')) {
    expect(item.prompt).toContain(`${valueInJavaScript(item.figure.replace('?', keyOf(item)))}?`);
  }
  for (const item of of('transfer-to-code')) {
    const values = [...item.prompt.matchAll(/(\w) is (true|false)/g)].map(
      ([, name, value]) => `${name} = ${value}`,
    );
    expect(new Function('print', `const ${values}; return ${item.figure}`)(String)).toBe(keyOf(item));
  }
  for (const item of of('de-morgan')) {
    const [a, b] = item.figure.match(/\b[A-Z]\b/g);
    const table = (text) =>
      ['TT', 'TF', 'FT', 'FF']
        .map(([x, y]) =>
          valueInJavaScript(
            text
              .split(' ')
              .map((word) => ({ [a]: x, [b]: y })[word] ?? word)
              .join(' '),
          ),
        )
        .join();
    expect(
      item.options.filter(
        ({ text, mistake }) => mistake !== 'not-an-expression' && table(text) === table(item.figure),
      ),
    ).toEqual([item.options[item.key]]);
  }
});
