import { generateForms } from '../../../shared/assessment';
import { counters } from '../../../shared/games/counters';

const items = Array.from({ length: 100 }, (_, seed) => generateForms(counters.blueprint, seed)).flatMap(
  ({ pre, post }) => [...pre, ...post],
);

/** Works the answer out from the wording alone. */
function answerTo({ skill, prompt, figure }) {
  const numbers = (figure ?? prompt).match(/\d+/g).map(Number);
  const sum = numbers.reduce((a, b) => a + b);
  return skill === 'gap' ? 2 * numbers.at(-1) - sum : sum;
}

test('eight slots cover every skill twice', () => {
  const skills = Object.keys(counters.skills);
  expect(counters.blueprint.map((slot) => slot.skill)).toEqual(skills.flatMap((skill) => [skill, skill]));
});

test('every key is the answer to its question', () => {
  const keyOf = (item) => (item.kind === 'choice' ? Number(item.options[item.key].text) : item.key);
  expect(items.map(keyOf)).toEqual(items.map(answerTo));
});

test("options differ, and each wrong one is one of the game's mistakes", () => {
  const choices = items.filter((item) => item.kind === 'choice');
  expect(choices).toHaveLength(200);
  for (const { options } of choices) {
    expect(new Set(options.map((option) => option.text)).size).toBe(4);
    expect(new Set(options.map((option) => option.mistake))).toEqual(
      new Set([null, ...Object.keys(counters.mistakes)]),
    );
  }
});
