import type { Session } from '../sessions/token';

export const API_TOKEN_PREFIX = 'pp_';

/** The researcher's session for an API token, or null if it is unknown or revoked. */
export async function sessionOfApiToken(_token: string): Promise<Session | null> {
  return null;
}
