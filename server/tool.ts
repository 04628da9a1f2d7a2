import type { Settings } from '../config/settings';
import { keepSecret, keepSigningKey, type SigningKey } from './database/secrets';
import { importSessionKey } from './sessions/token';

/** What every copy of the server shares. */
export interface Tool extends Settings {
  sessionKey: CryptoKey;
  signingKey: SigningKey;
}

export async function loadTool(settings: Settings): Promise<Tool> {
  return {
    ...settings,
    sessionKey: await importSessionKey(await keepSecret('session')),
    signingKey: await keepSigningKey('tool-key'),
  };
}
