import { DAY_MS } from '../../../shared/durations';
import { addAnswer, chanceFor, chooseItem, isAhead, newLearner } from '../../../shared/learner';
import { createRandom } from '../../../shared/random';
import { cardsOf } from './cards';

const CARDS = cardsOf(60);
const place = (card) => CARDS.indexOf(card);

function answer(learner, card, correct) {
  learner.atMs += 10_000;
  addAnswer(learner.values, learner.record, { ...card, correct, atMs: learner.atMs });
  learner.lately = [...(learner.lately ?? []), [card.item, correct]].slice(-24);
}

function drill(count, isRight, { cards = CARDS, learner = newLearner(), seed = 1 } = {}) {
  const random = createRandom(seed);
  return Array.from({ length: count }, (_, i) => {
    const card = chooseItem(cards, learner, random);
    answer(learner, card, isRight(card, i));
    return card;
  });
}

test('a child who got nothing right in the pre-test is given the easiest work', () => {
  const learner = newLearner();
  for (let i = 0; i < 8; i++) answer(learner, CARDS[10 + 6 * i], false);
  const first = drill(4, (_card, i) => i !== 1, { learner: { ...learner, lately: [] } });
  expect(Math.max(...first.map(place))).toBeLessThan(20);
});

test('a few easy successes after that do not bring the hardest work', () => {
  const learner = newLearner();
  for (let i = 0; i < 8; i++) answer(learner, CARDS[10 + 6 * i], false);
  const first = drill(8, () => true, { learner: { ...learner, lately: [] } });
  expect(Math.max(...first.map(place))).toBeLessThan(40);
});

test('a child who misses nothing soon gets the hardest work, and none of it twice', () => {
  const asked = drill(20, () => true);
  expect(Math.min(...asked.slice(5, 10).map(place))).toBeGreaterThanOrEqual(40);
  expect(new Set(asked).size).toBe(20);
});

test('a miss comes back after two other questions, and then at longer gaps', () => {
  const asked = drill(60, (_card, i) => i !== 12);
  const again = asked.flatMap((card, i) => (card === asked[12] ? i : []));
  expect(again.slice(0, 2)).toEqual([12, 15]);
  expect(again[2] - again[1]).toBeGreaterThanOrEqual(3);
});

test('facts that were often missed and are now right do not go round in a ring of three', () => {
  const learner = newLearner();
  for (let i = 0; i < 27; i++) answer(learner, CARDS[i % 3], i >= 18);
  const asked = drill(2, () => true, { learner });
  expect(asked.filter((card) => place(card) < 3)).toEqual([]);
  expect(
    drill(3, () => true, { learner })
      .map(place)
      .sort(),
  ).toEqual([0, 1, 2]);
});

test('of three facts each still waits for the other two, however often it was right', () => {
  const asked = drill(40, () => true, { cards: cardsOf(3) }).slice(10);
  expect(asked.filter((card, i) => card === asked[i - 2])).toEqual([]);
});

test('what was known comes back once it may have been forgotten', () => {
  const cards = [CARDS[59], CARDS[45], CARDS[0]];
  const learner = newLearner();
  for (let i = 0; i < 3; i++) answer(learner, cards[0], true);
  const next = (days) => {
    const later = { ...learner, lately: [], atMs: learner.atMs + days * DAY_MS };
    return chooseItem(cards, later, createRandom(1));
  };
  expect(chanceFor(learner, cards[0])).toBeGreaterThan(0.75);
  expect([next(0), next(200)]).toEqual([cards[1], cards[0]]);
});

test.each([2, 3, 60])('of %i items none comes twice in a row, however the answers go', (count) => {
  for (const share of [0, 0.5, 1]) {
    const random = createRandom(count);
    const asked = drill(50, () => random.next() < share, { cards: cardsOf(count) });
    expect(asked.filter((card, i) => card === asked[i - 1])).toEqual([]);
  }
});

test('the only item is asked again', () => {
  expect(drill(2, () => false, { cards: [CARDS[0]] })).toEqual([CARDS[0], CARDS[0]]);
});

test('a missed puzzle is followed by others of its kind, but by no more than three in a row', () => {
  const cards = CARDS.map((card) => ({ ...card, steps: 3 }));
  const asked = drill(40, (_card, i) => i !== 12, { cards });
  expect(asked.slice(12, 16).map((card) => card === asked[12])).toEqual([true, true, true, false]);
});

test('of two puzzles that are as hard, a learner with no edge gets the shorter', () => {
  const cards = [8, 2].map((steps) => ({ ...CARDS[0], item: `of-${steps}`, steps }));
  for (let seed = 0; seed < 10; seed++) expect(drill(1, () => true, { cards, seed })).toEqual([cards[1]]);
});

test('a child who never learns a missed item still gets two in three right', () => {
  const knows = (card) => place(card) < 15;
  expect(drill(120, knows).slice(20).filter(knows).length).toBeGreaterThan(66);
});

test('a child who learns each item after three misses is moved on through all of them', () => {
  const [cards, met] = [cardsOf(12), new Map()];
  const knows = (card) => met.set(card, (met.get(card) ?? 0) + 1).get(card) > 3;
  expect(new Set(drill(400, knows, { cards })).size).toBe(12);
});

// A letter is an item, and a capital is a miss.
test.each([
  ['abababa', true],
  ['abab', false],
  ['ababab', false],
  ['ababababc', false],
  ['ababababcababc', true],
  ['ababababAbaba', false],
  ['ABabababab', true],
  ['ABAabababab', false],
])('after the answers %s, being ahead is %s', (answers, ahead) => {
  const learner = newLearner();
  for (const letter of answers) answer(learner, CARDS['abc'.indexOf(letter.toLowerCase())], letter >= 'a');
  expect(isAhead(learner)).toBe(ahead);
});
