import { decodeJwt } from 'jose';
import { sessionsEndedAtMs } from '../privacy/marks';
import type { Tool } from '../tool';
import { readSession, type Session } from './token';

/** Reads a token under any secret that is still honoured. Null too if an erasure has ended the session. */
export async function acceptSession(
  tool: Tool,
  token: string,
): Promise<{ session: Session; renewed?: string } | null> {
  for (const key of tool.sessionKeys) {
    const read = await readSession(key, token);
    if (!read) continue;
    const endedAtMs = sessionsEndedAtMs(read.session);
    return endedAtMs && decodeJwt<{ launchedS: number }>(token).launchedS * 1000 <= endedAtMs ? null : read;
  }
  return null;
}
