import { LRUCache } from 'lru-cache';
import { REMEMBERED, remember } from '../../server/core/attempts/recent';
import { MESSAGE_LIMITS, hostedRules } from '../../shared/games/hosted';

function hostedAttempt(_id, saved) {
  const state = hostedRules.play(hostedRules.start({}, 0), { type: 'save', state: saved });
  const settings = { game: 'hosted:sums', hosted: { id: 'sums' } };
  return {
    _id,
    opening: { settings },
    progress: { settings: { ...settings }, earlierRuns: [], run: { state } },
  };
}

function attemptsKept(saved, share) {
  const [cache, attempt] = [new LRUCache(REMEMBERED), { ...hostedAttempt('one', saved), share }];
  for (let id = 0; id < 10_000; id++) cache.set(id, attempt);
  return cache.size;
}

test('the attempts in memory are weighed with what their games have saved', () => {
  const largest = JSON.stringify('x'.repeat(MESSAGE_LIMITS.save.bytes - 100));
  expect(attemptsKept('{"level":3}')).toBe(10_000);
  expect(attemptsKept(largest) * largest.length).toBeLessThan(100e6);
});

test('they are weighed with their tallies', () => {
  const [lesson, term] = [1200, 100_000].map((length) => ({ pre: 'x'.repeat(length) }));
  expect(attemptsKept('1', lesson)).toBe(10_000);
  expect(attemptsKept('1', term) * term.pre.length).toBeLessThan(120e6);
});

test('a class in memory shares one copy of its settings, and the attempts that were given keep their own', () => {
  const given = ['one', 'two'].map((id) => hostedAttempt(id, '1'));
  const own = given[1].progress.settings;
  const kept = given.map(remember);
  expect(kept).toEqual(given);
  expect(new Set(kept.flatMap(({ opening, progress }) => [opening.settings, progress.settings])).size).toBe(
    1,
  );
  expect(given[1].progress.settings).toBe(own);
});
