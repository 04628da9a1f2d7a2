import type { Settings } from '../config/settings';
import { keepSecret, keepSigningKey, type SigningKey } from './database/secrets';

/** What every copy of the server shares. */
export interface Tool extends Settings {
  sessionKey: Uint8Array;
  signingKey: SigningKey;
}

export async function loadTool(settings: Settings): Promise<Tool> {
  return {
    ...settings,
    sessionKey: await keepSecret('session'),
    signingKey: await keepSigningKey('tool-key'),
  };
}
