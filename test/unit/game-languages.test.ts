import { generateForms } from '../../shared/assessment';
import { games } from '../../shared/games';
import * as boolean from '../../shared/games/boolean';
import * as counters from '../../shared/games/counters';
import * as grandprix from '../../shared/games/grandprix';
import { LOCALES } from '../../shared/locale';

const SEEDS = Array.from({ length: 40 }, (_, seed) => seed);
const itemsOf = (name, seed, locale) =>
  Object.values(generateForms(games[name].blueprint, seed, { locale })).flat();
/** The different numbers, variables and operators in a text. An "A" before a word is the article. */
function symbolsIn(text = '') {
  const words = text
    .replace(/\bA (?=[a-z]{3})(?!and)/g, '')
    .replace(/(\d)s\b/g, '$1')
    .split(/[^\p{L}\d×+−=!&]+/u);
  return [...new Set(words.filter((word) => /^(\d+|AND|OR|NOT|[A-Z]|[×+−=&]+)$/.test(word)))].sort();
}

/** All that decides what a question asks and how it is marked. */
function substanceOf({ prompt, figure, solution, options, rubric, key, ...rest }) {
  return {
    ...rest,
    key: rest.kind === 'explain' ? symbolsIn(key) : key,
    symbols: [prompt, figure, solution].map(symbolsIn),
    options: options?.map(({ text, mistake }) => [symbolsIn(text), mistake]),
    rubric: rubric?.length,
  };
}

describe.each(['boolean', 'counters', 'grandprix'])('%s', (name) => {
  test('a seed gives the same numbers, keys and facts in Spanish, in other words', () => {
    for (const seed of SEEDS) {
      const [english, spanish] = LOCALES.map((locale) => itemsOf(name, seed, locale));
      expect(spanish.map(substanceOf)).toEqual(english.map(substanceOf));
      const wordsOf = (items) => items.flatMap(({ prompt, solution }) => [prompt, solution]).filter(Boolean);
      expect(wordsOf(spanish).filter((text) => wordsOf(english).includes(text))).toEqual([]);
    }
  });

  test('its words are English unless a language is asked for', () => {
    const { title, subject, skills, wordsIn } = games[name];
    expect(wordsIn('en')).toEqual({ title, subject, skills });
    expect(wordsIn('es').subject).not.toBe(subject);
    expect(itemsOf(name, 1, undefined)).toEqual(itemsOf(name, 1, 'en'));
  });
});

test('every Boolean level has a name, a tip and the same worked lines in Spanish', () => {
  for (let id = 1; id <= boolean.DESIGNED_LEVELS + 1; id++) {
    const [english, spanish] = LOCALES.map((locale) => boolean.levelInfo(String(id), locale));
    expect([spanish.title, spanish.name === english.name]).toEqual([`Nivel ${id}`, false]);
    expect(symbolsIn(spanish.tip)).toEqual(symbolsIn(english.tip));
  }
});

function dealt({ rules, settingsSchema }, level) {
  const deal = rules.deal({ settings: settingsSchema.parse({}), level, again: false, runs: [], seed: 1 });
  return rules.start(deal.level, deal.seed);
}

const shift = (row, steps) => ({ type: 'shift', row, column: 0, direction: 'right', steps });

test.each([
  ['boolean', boolean, { type: 'confirm' }, 'Primero desliza una fila o una columna.'],
  ['boolean', boolean, shift(7, 1), 'Este tablero tiene 5 filas y 5 columnas.'],
  ['boolean', boolean, shift(0, 5), 'Una línea se desliza de 1 a 4 pasos.'],
  ['counters', counters, { type: 'take', cube: 99, clockMs: 0 }, 'Ese cubo todavía no ha salido.'],
  ['counters', counters, { type: 'more', clockMs: 0 }, 'Ya vienen más cubos.'],
])(
  'a refusal in %s keeps its English reason, and is worded by its code (%#)',
  (name, game, move, spanish) => {
    const state = dealt(games[name], 'tutorial');
    const refusal = games[name].rules.play(state, move);
    expect(LOCALES.map((locale) => game.describeRefusal(state, refusal, locale))).toEqual([
      refusal.reason,
      spanish,
    ]);
  },
);

test.each([
  ['Tú', false, 'Fallaste 7 × 8 = 56 y retrocediste 1 casilla.'],
  ['Vega', false, 'Vega falló 7 × 8 = 56 y retrocedió 1 casilla.'],
  ['Tú', true, 'Un robot, en tu lugar, falló 7 × 8 = 56 y retrocedió 1 casilla.'],
  ['Vega', true, 'Un robot, en lugar de Vega, falló 7 × 8 = 56 y retrocedió 1 casilla.'],
])('a Spanish verb agrees with %s (stand-in: %s)', (name, byBot, told) => {
  const answer = { value: 54, right: false, byBot };
  const lastRound = [{ seat: 0, fact: [7, 8], answer, from: 1, to: 0, reaches: null, bumps: [] }];
  const race = { ...dealt(games.grandprix, 'race').race, lastRound };
  expect(grandprix.describeRound(race, [name], 'es')).toEqual([told]);
});
