import { SignJWT, jwtVerify } from 'jose';
import { LRUCache } from 'lru-cache';
import type { Role } from '../../../shared/api';
import type { Locale } from '../../../shared/locale';

/** What the platform asked for in a deep-linking launch. */
export interface PickRequest {
  deployment: string;
  returnUrl: string;
  data?: string;
}

/**
 * One person, in one role, in one activity of one course. A researcher's has an empty `platform` and `course`,
 * and the researcher's id as `learner`.
 */
export interface Session {
  platform: string;
  course: string;
  learner: string;
  role: Role;
  /** Null while an activity is being picked. */
  activity: string | null;
  pick?: PickRequest;
  /** The due date that the launch gave for this learner, in ISO form. */
  dueAt?: string;
  /** English if there is none. */
  locale?: Locale;
}

const IDLE_LIMIT_S = 2 * 3600;
const RENEW_AFTER_S = 5 * 60;
/** However busy the page, a new launch checks the person's role with the LMS after this long. */
const LIFE_LIMIT_S = 12 * 3600;
const RENEWAL_KEPT_S = 30;
/** About 10,000 tokens. */
const MAX_KEPT_CHARACTERS = 4_000_000;

const nowS = (): number => Math.floor(Date.now() / 1000);

/** Given bare bytes, jose would import them again at every request. */
export function importSessionKey(secret: Uint8Array): Promise<CryptoKey> {
  return crypto.subtle.importKey('raw', new Uint8Array(secret), { name: 'HMAC', hash: 'SHA-256' }, false, [
    'sign',
    'verify',
  ]);
}

export function signSession(key: CryptoKey, session: Session, launchedS = nowS()): Promise<string> {
  return new SignJWT({ session, launchedS })
    .setProtectedHeader({ alg: 'HS256' })
    .setIssuedAt()
    .setExpirationTime(Math.min(nowS() + IDLE_LIMIT_S, launchedS + LIFE_LIMIT_S))
    .sign(key);
}

interface Verified {
  claims: { session: Session; launchedS: number; iat: number; exp: number };
  renewal?: { token: Promise<string>; atS: number };
}

/** Tokens whose signature has been checked, under each key. A page sends the same one for minutes. */
const verifiedTokens = new WeakMap<CryptoKey, LRUCache<string, Verified>>();

async function verify(key: CryptoKey, token: string): Promise<Verified | null> {
  let known = verifiedTokens.get(key);
  if (!known) {
    known = new LRUCache({ maxSize: MAX_KEPT_CHARACTERS, sizeCalculation: (_, text) => text.length });
    verifiedTokens.set(key, known);
  }
  let verified = known.get(token);
  if (!verified) {
    const result = await jwtVerify<Verified['claims']>(token, key, { algorithms: ['HS256'] }).catch(
      () => null,
    );
    if (!result) return null;
    known.set(token, (verified = { claims: result.payload }));
  }
  return verified.claims.exp > nowS() ? verified : null;
}

export interface Accepted {
  /** Requests share it, so none may change it. */
  session: Session;
  /** When it was launched, and when its token runs out. An API token has neither. */
  times?: { launchedS: number; exp: number };
  /** Replaces a token that is getting old. */
  renewed?: string;
}

/** Null for a token that is forged or has ended. */
export async function readSession(key: CryptoKey, token: string): Promise<Accepted | null> {
  const verified = await verify(key, token);
  if (!verified) return null;
  const { session, launchedS, iat, exp } = verified.claims;
  const times = { launchedS, exp };
  if (nowS() - iat < RENEW_AFTER_S) return { session, times };
  // An idle page polls with its old token and takes no new one.
  if (!verified.renewal || nowS() - verified.renewal.atS >= RENEWAL_KEPT_S)
    verified.renewal = { token: signSession(key, session, launchedS), atS: nowS() };
  return { session, times, renewed: await verified.renewal.token };
}
