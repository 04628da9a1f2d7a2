import type { Request, Response } from 'express';
import { ApiError } from '../../base/http';
import { readSession, type Accepted } from '../../base/sessions';
import type { Tool } from '../../base/tool';
import { sessionsEndedAtMs } from '../../features/privacy';
import { API_TOKEN_PREFIX, sessionOfApiToken } from '../../features/research';

const SESSION_ENDED = 'Your session has ended. Open the activity again from your course.';
const TOKEN_ENDED = 'This token is unknown, or has ended or been revoked. Make another at /research/account.';
const ERASED =
  'Your work in this course has been erased. Open the activity again from your course to start afresh.';

const isErased = ({ session, times }: Accepted): boolean =>
  times!.launchedS * 1000 <= sessionsEndedAtMs(session);

export const bearerOf = (request: Request): string =>
  /^Bearer (.+)$/.exec(request.get('authorization') ?? '')?.[1] ?? '';

/** For a reply that stays open. Gives a test of whether the request's session has run out or been erased since. */
export function endOfSession(response: Response): () => boolean {
  const accepted: Accepted = response.locals.accepted;
  return () => Date.now() >= accepted.times!.exp * 1000 || isErased(accepted);
}

/** Reads an API token, or a session under any secret that is still honoured. Throws 401 with the reason. */
export async function acceptToken(tool: Tool, token: string): Promise<Accepted> {
  if (token.startsWith(API_TOKEN_PREFIX)) {
    const session = await sessionOfApiToken(tool, token);
    if (!session) throw new ApiError(401, 'NO_SESSION', TOKEN_ENDED);
    return { session };
  }
  for (const key of token ? tool.sessionKeys : []) {
    const read = await readSession(key, token);
    if (!read) continue;
    if (isErased(read)) throw new ApiError(401, 'NO_SESSION', ERASED, { erased: true });
    return read;
  }
  throw new ApiError(401, 'NO_SESSION', SESSION_ENDED);
}
