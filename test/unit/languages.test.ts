import { generateForms, isCorrect, readingProblem, reviewItem, toPublicItem } from '../../shared/assessment';
import { games } from '../../shared/games';
import { parseLocale, wordingOf } from '../../shared/locale';
import { modulesFrom, strayText, strayTextIn } from '../support/stray-text';

const ENGLISH = /\b(the|and|is|are|of|to|you|your|what|which|how|when|then|with|makes|level|add|play)\b/;
const looksEnglish = (text) => ENGLISH.test(text.replace(/\b(AND|OR|NOT)\b/g, '').toLowerCase());

test.each([
  ['es', 'es'],
  ['es-ES', 'es'],
  ['es_mx', 'es'],
  ['es_mx_kids', 'es'],
  ['en-GB', 'en'],
  ['et', 'en'],
  ['', 'en'],
  [undefined, 'en'],
])('the tag %s is read as %s', (tag, locale) => expect(parseLocale(tag)).toBe(locale));

test('plurals and lists follow the language', () => {
  const [en, es] = [wordingOf('en'), wordingOf('es')];
  expect([0, 1, 2].map((n) => es.counted(n, 'vez', 'veces'))).toEqual(['0 veces', '1 vez', '2 veces']);
  expect([en.allOf([3, 4, 5]), es.allOf([3, 4, 5])]).toEqual(['3, 4 and 5', '3, 4 y 5']);
});

describe('text outside the catalogues', () => {
  test.each([
    ['<p>Hello</p>', ['Hello']],
    ['<a aria-label="close" class="big red button" />', ['close']],
    ['say(won ? "Perfect!" : t.lost)', ['Perfect!']],
    ['say(`${count} moves`)', ['§ moves']],
    ['say("not yet")', ['not yet']],
    ['key === "ArrowUp" || key === "Enter" || box.matches("input, select")', []],
    ['throw new Error("No such level.")', []],
    ['<p>{t.hello} 3 × 4</p>', []],
  ])('in %s is %j', (source, found) => expect(strayText(source)).toEqual(found));

  test('is in no module that a learner’s page loads', () => {
    const files = modulesFrom('client/main.tsx', /^shared|teacher|messages\//);
    expect(files).toEqual(
      expect.arrayContaining(Object.keys(games).map((name) => `client/games/${name}/index.tsx`)),
    );
    const found = files.flatMap((file) => strayTextIn(file).map((text) => `${file}: ${text}`));
    expect(found).toEqual([]);
  });
});

test.each(Object.entries(games))(
  '%s leaves no English in a question, its review, a level’s title or a skill',
  (_name, game) => {
    const { subject, skills } = game.wordsIn('es');
    const { levels } = game.rules.standing(game.settingsSchema.parse({}), [], 'best');
    const forms = Array.from({ length: 25 }, (_, seed) =>
      generateForms(game.blueprint, seed, { locale: 'es' }),
    );
    const texts = forms
      .flatMap(Object.values)
      .flat()
      .flatMap((item) => {
        const review = reviewItem(item, { text: String(item.key), elapsedMs: 0 }, undefined, 'es');
        return [
          item.prompt,
          item.figure ?? '',
          ...(review.item.options ?? []),
          review.right,
          review.solution,
        ];
      });
    texts.push(
      subject,
      ...Object.values(skills),
      ...levels.map(({ level }) => game.rules.levelTitle(level, 'es')),
    );
    expect([...new Set(texts.filter(looksEnglish))]).toEqual([]);
    expect(Object.keys(skills)).toEqual(Object.keys(game.skills));
  },
);

const sum = { type: 'arithmetic', target: 4, operators: ['+', '−', '×'], terms: [2, 3] };

test.each([
  [{ kind: 'truth', key: true }, ['Verdadero', 'v', 'Sí', 'si', 'cierto', 'true'], ['falso', 'No']],
  [{ kind: 'number', key: 3.5 }, ['3,5', '3.5', '3,50'], ['35', '3,05']],
  [{ kind: 'construct', condition: sum }, ['1,5 + 2,5', '2 por 2', '3 más 1', '6 menos 2'], ['1,5 + 2']],
  [
    { kind: 'construct', condition: { type: 'logic', sameAs: 'T' } },
    ['NOT falso', 'verdadero OR F'],
    ['NOT verdadero'],
  ],
])('answers typed in Spanish are read and marked: %j', (item, right, wrong) => {
  const all = [...right, ...wrong];
  expect(all.filter((text) => readingProblem(toPublicItem(item), text, 'es'))).toEqual([]);
  expect(all.filter((text) => isCorrect(item, { text }))).toEqual(right);
});
