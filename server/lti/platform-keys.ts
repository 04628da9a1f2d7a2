import { KeyObject } from 'node:crypto';
import { createRemoteJWKSet, customFetch, type JWSHeaderParameters, type RemoteJWKSet } from 'jose';
import type { Tool } from '../tool';
import { lmsRequest } from './lms-request';
import type { Platform } from './platforms';

const CACHE_MS = 10 * 60_000;

const keySets = new Map<string, RemoteJWKSet>();

/**
 * The platform's key for a token's header. An unknown key id fetches the set again at once, which is what
 * rotation needs; only a login that is under way can cause that, and parallel fetches are shared.
 */
export async function platformKey(
  tool: Tool,
  { keysUrl }: Platform,
  header: JWSHeaderParameters,
): Promise<KeyObject> {
  let keySet = keySets.get(keysUrl);
  if (!keySet) {
    keySet = createRemoteJWKSet(new URL(keysUrl), {
      cacheMaxAge: CACHE_MS,
      cooldownDuration: 0,
      timeoutDuration: tool.lmsTimeoutMs,
      [customFetch]: async (url, { signal }) =>
        Response.json((await lmsRequest('keys', url, { signal })).json()),
    });
    keySets.set(keysUrl, keySet);
  }
  return KeyObject.from(await keySet(header));
}
