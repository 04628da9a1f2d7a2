import { TUTORIAL, boolean, levelChoices, nextLevel } from '../../../shared/games/boolean';
import { createRandom } from '../../../shared/random';
import { simulatedAttempt } from '../../support/simulate';

/** Plays level 1, of the two assigned, once for each word. */
function played(words) {
  const attempt = simulatedAttempt(boolean, { levels: [1, 5] });
  const random = createRandom(1);
  for (const word of words) {
    attempt.start('1', word === 'again');
    if (word === 'hinted') attempt.hint();
    if (word === 'abandoned') attempt.move(boolean.rules.hint(attempt.state));
    else if (word === 'lost')
      while (attempt.status === 'playing') attempt.move(boolean.randomMove(attempt.state, random));
    else if (word !== 'untouched') attempt.solve();
  }
  return attempt;
}

test.each([
  [['won'], 0.5, 0.5, true],
  [['lost'], 0, 0, false],
  [['lost', 'won'], 0.5, 0, true],
  [['won', 'lost'], 0.5, 0.5, true],
  [['abandoned', 'won'], 0.5, 0, true],
  [['untouched', 'again'], 0.5, 0.5, true],
  [['hinted'], 0, 0, true],
  [['hinted', 'again'], 0, 0, true],
  [['hinted', 'again', 'won'], 0.5, 0, true],
])('%j earns %d at best and %d on first tries', (words, best, first, done) => {
  const attempt = played(words);
  expect(attempt.standing('best').grade).toBe(best);
  expect(attempt.standing('first').grade).toBe(first);
  expect(attempt.standing().levels[0].done).toBe(done);
});

test('a try gets a new board, but leaving before a move does not', () => {
  const boardAfter = (...words) => played([...words, 'untouched']).state.board;
  expect(boardAfter('untouched')).toEqual(boardAfter());
  expect(boardAfter('abandoned')).not.toEqual(boardAfter());
});

test('a win unlocks the next level and the next assigned one', () => {
  const settings = { levels: [1, 5], instant: false };
  const open = (runs) => levelChoices(settings, runs).flatMap(({ id, lock }) => (lock ? [] : [id]));
  expect(open([])).toEqual(['1']);
  expect(() => played([]).start('5')).toThrow('Finish level 1 to unlock level 5.');
  const { runs } = played(['hinted']);
  expect(open(runs)).toEqual(['1', '2', '5']);
  expect(nextLevel(settings, runs)).toBe('5');
});

test('endless levels follow the designed ones', () => {
  const attempt = simulatedAttempt(boolean, { levels: [18] });
  for (const level of ['18', '19']) {
    attempt.start(level);
    attempt.solve();
  }
  expect(levelChoices({ levels: [18] }, attempt.runs).at(-1)).toMatchObject({ id: '20', lock: null });
});

test.each(['0', '01', '10000', 'practice-6', '__proto__'])('there is no level %s', (level) => {
  expect(() => played([]).start(level)).toThrow('no such level');
});

test("the tutorial and practice clear instantly; graded levels only at the teacher's choice", () => {
  const dealOf = (level, options = {}) => {
    const attempt = simulatedAttempt(boolean, options);
    attempt.start(level);
    return [attempt.runs[0].practice, attempt.state.level.instant];
  };
  expect([dealOf(TUTORIAL), dealOf('practice-7')].flat()).toEqual([true, true, true, true]);
  expect(dealOf('1')).toEqual([false, false]);
  expect(dealOf('1', { instant: true })).toEqual([false, true]);
});

test.each([
  [{ levels: [] }, 'at least one level'],
  [{ levels: [19] }, 'from 1 to 18'],
  [{ instant: 'yes' }, 'on or off'],
])('the settings %j are refused', (options, words) => {
  expect(() => boolean.settingsSchema.parse(options)).toThrow(words);
});
