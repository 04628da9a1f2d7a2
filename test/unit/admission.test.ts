import { EventEmitter } from 'node:events';
import { onDraining } from '../../server/base/http/ports';
import { Admission, TICK_MS } from '../../server/base/overload/admission';
import { underWay } from '../../server/base/overload/under-way';

const PRIORITIES = ['low', 'normal', 'high'];

/** A server on a simulated clock, which answers its queue in order. */
function simulatedServer() {
  let nowMs = 0;
  const admission = new Admission(() => nowMs);
  const [queue, waitsMs] = [[], []];
  function arrive(priority, count = 1) {
    for (let i = 0; i < count; i++)
      if (!admission.refuses(priority)) queue.push({ atMs: nowMs, leave: admission.enter() });
  }
  function answer(count) {
    for (const { atMs, leave } of queue.splice(0, count)) {
      waitsMs.push(nowMs - atMs);
      leave();
    }
  }
  /** `arriving` and `answered` are requests a second, in hundreds. */
  function run(seconds, arriving, answered) {
    for (let step = 1; step <= seconds * 100; step++) {
      nowMs += 10;
      answer(answered / 100);
      for (const priority of PRIORITIES) arrive(priority, (arriving[priority] ?? 0) / 100);
      if (step % (TICK_MS / 10) === 0) admission.tick();
    }
  }
  return { admission, waitsMs, arrive, answer, run, pause: (ms) => (nowMs += ms) };
}

const NONE = { low: 0, normal: 0, high: 0 };

test.each([
  ['a server just within its capacity', ({ run }) => run(30, { low: 200, normal: 800 }, 1000)],
  [
    'a few classes, whose database answers nothing for a minute',
    ({ arrive, run }) => [arrive('normal', 140), run(60, {}, 0), arrive('low', 5)],
  ],
  [
    'a few classes, on a process that is paused again and again',
    ({ admission, arrive, answer, pause }) => {
      for (let i = 0; i < 50; i++) {
        pause(2000);
        arrive('low', 70);
        admission.tick();
        answer(70);
      }
    },
  ],
  [
    'a burst at a server that has only just started',
    ({ arrive, run }) => [arrive('normal', 400), run(5, { low: 100 }, 400)],
  ],
  [
    'what gathered during one long pause',
    ({ arrive, pause, run }) => {
      run(5, { normal: 100 }, 1000);
      pause(4000);
      arrive('low', 400);
      run(5, { low: 100 }, 1000);
    },
  ],
  [
    'a fast server whose far database keeps many requests under way, each for 100 ms',
    ({ arrive, run }) => [run(5, { low: 4000 }, 4000), arrive('low', 360), run(30, { low: 4000 }, 4000)],
  ],
])('nothing is refused of %s', (_name, happen) => {
  const server = simulatedServer();
  happen(server);
  expect([server.admission.refused, server.admission.overloaded]).toEqual([NONE, false]);
});

test.each([300, 1000, 5000])(
  'at three times %i a second, the server stays full, waits stay short, and no answer is refused',
  (capacity) => {
    const { admission, run, waitsMs } = simulatedServer();
    run(5, { normal: capacity - 100 }, capacity);
    waitsMs.length = 0;
    run(30, { low: capacity, normal: 2 * capacity - 100, high: 100 }, capacity);
    expect(waitsMs.length).toBeGreaterThan(0.99 * 30 * capacity);
    expect(waitsMs.reduce((most, ms) => Math.max(most, ms))).toBeLessThan(2000);
    expect([admission.refused.high, admission.overloaded]).toEqual([0, true]);

    run(1, { normal: 100 }, capacity);
    const refused = { ...admission.refused };
    run(5, { low: 100, normal: 100 }, capacity);
    expect([admission.refused, admission.overloaded]).toEqual([refused, false]);
  },
);

test('after an overload, a short pause every few seconds is ridden out', () => {
  const { admission, arrive, pause, run } = simulatedServer();
  run(30, { low: 1000, normal: 2000 }, 1000);
  run(2, { normal: 600 }, 1000);
  const refused = { ...admission.refused };
  for (let i = 0; i < 5; i++) {
    pause(500);
    arrive('normal', 300);
    run(3, { normal: 600 }, 1000);
  }
  expect([admission.refused, admission.overloaded]).toEqual([refused, false]);
});

test('no move is refused while refusing polls is enough', () => {
  const { admission, run } = simulatedServer();
  run(5, { normal: 700 }, 1000);
  run(30, { low: 400, normal: 700 }, 1000);
  expect(admission.refused).toMatchObject({ normal: 0, high: 0 });
  expect(Math.round(admission.refused.low / 1000)).toBe(3);
});

test('while the database answers nothing, even answers are bounded', () => {
  const { admission, arrive } = simulatedServer();
  arrive('high', 1000);
  expect(admission.refused.high).toBe(250);
});

test('requests that never wait for the database are refused once they hold up the event loop', () => {
  const { admission, arrive, answer, pause } = simulatedServer();
  for (let i = 0; i < 3000; i++) {
    arrive('low');
    if (!admission.overloaded) pause(1);
    answer(1);
  }
  expect(3000 - admission.refused.low).toBe(1101);
});

test('a request that leaves twice is counted out once', () => {
  const { admission, arrive, run } = simulatedServer();
  const leave = admission.enter();
  for (let i = 0; i < 100; i++) leave();
  run(60, {}, 0);
  arrive('high', 751);
  expect(admission.refused.high).toBe(1);
});

test.each([
  ['requests that wait', () => {}, true],
  ['long polls', (response) => onDraining(response, () => {}), false],
])('whether 1,000 %s are an overload', (_name, handle, refused) => {
  const { admission, run } = simulatedServer();
  for (let i = 0; i < 1000; i++) {
    const response = new EventEmitter();
    void underWay(admission, response, () => new Promise(() => handle(response)));
  }
  run(5, {}, 0);
  expect(admission.refuses('low')).toBe(refused);
});
