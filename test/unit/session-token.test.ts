import { importSessionKey, readSession, signSession } from '../../server/base/sessions';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const session = { platform: 'p', course: 'c', learner: 'l', role: 'learner', activity: 'a' };
const keyOf = (byte) => importSessionKey(new Uint8Array(32).fill(byte));

test('a token that was read before is still renewed, still ends, and still needs its own key', async () => {
  const key = await keyOf(1);
  const token = await signSession(key, session);
  const launchedS = Math.floor(Date.now() / 1000);
  expect(await readSession(key, token)).toEqual({ session, times: { launchedS, exp: launchedS + 7200 } });
  expect(await readSession(await keyOf(2), token)).toBeNull();

  jest.advanceTimersByTime(10 * 60_000);
  const early = (await readSession(key, token)).renewed;
  jest.advanceTimersByTime(100 * 60_000);
  const late = (await readSession(key, token)).renewed;
  jest.advanceTimersByTime(30 * 60_000);
  expect(await readSession(key, token)).toBeNull();
  expect(await readSession(key, early)).toBeNull();
  expect(await readSession(key, late)).toMatchObject({ session });
});
