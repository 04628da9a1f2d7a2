import { Outbox } from '../../client/shell/outbox';
import { RequestError } from '../../client/shell/request-error';
import { createRandom } from '../../shared/random';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const hint = (atMs) => ({ type: 'hint', atMs });

/** An outbox whose `send` is `serve`. `kept` is what a reload would find. */
function outboxWith(serve) {
  const seen = { kept: [], setAside: 0 };
  const ports = {
    send: async (route, batch) => serve(route, JSON.parse(JSON.stringify(batch))),
    keep: (batches) => (seen.kept = JSON.parse(JSON.stringify(batches))),
    onSetAside: (count) => (seen.setAside += count),
  };
  return { seen, ports, outbox: new Outbox(ports, 0) };
}

test.each([1, 2, 3, 4, 5])(
  'through lost requests and lost replies, every event arrives once and in order (seed %i)',
  async (seed) => {
    const random = createRandom(seed);
    const log = [];
    const { outbox, seen } = outboxWith((_route, { number, events }) => {
      const fate = random.next();
      expect(number).toBeLessThanOrEqual(log.length + 1);
      expect(events).toEqual(log[number - 1] ?? events);
      if (fate > 0.3) log[number - 1] = events;
      if (fate < 0.6) throw new RequestError(random.pick([0, 429, 503]), 'LOST', '');
      return {};
    });
    const events = Array.from({ length: 500 }, (_, i) => hint(i));
    for (const event of events) {
      outbox.add(event, random.pick([0, 1500]));
      if (random.next() < 0.05) await jest.advanceTimersByTimeAsync(random.int(0, 3000));
    }
    await jest.runAllTimersAsync();
    expect([log.flat(), seen.kept, outbox.status]).toEqual([events, [], 'saved']);
  },
);

test('a long time offline is cut into batches of at most 200', () => {
  const { outbox, seen } = outboxWith(() => ({}));
  for (let i = 0; i < 450; i++) outbox.add(hint(i), 1500);
  expect(seen.kept.map(({ number, events }) => [number, events.length])).toEqual([
    [1, 200],
    [2, 200],
    [3, 50],
  ]);
});

test('after a clash, what was built on it is set aside, never appended, and the learner is told', async () => {
  const routes = [];
  const { outbox, seen } = outboxWith((route) => {
    if (routes.push(route) === 1) throw new RequestError(409, 'OUT_OF_STEP', '');
    return {};
  });
  for (let i = 0; i < 3; i++) outbox.add(hint(i), 0);
  await jest.runAllTimersAsync();
  expect([routes, seen]).toEqual([['batches', 'set-aside'], { kept: [], setAside: 3 }]);
});

test('when the session has ended, the events are kept for the next launch', async () => {
  const { outbox, seen } = outboxWith(() => Promise.reject(new RequestError(401, 'NO_SESSION', '')));
  outbox.add(hint(1), 0);
  await jest.runAllTimersAsync();
  expect([outbox.status, seen.kept]).toEqual(['ended', [{ number: 1, events: [hint(1)] }]]);
});
