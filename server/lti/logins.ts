import { parseCookie } from 'cookie';
import type { CookieOptions, Request } from 'express';
import { randomId } from '../database/ids';
import { EXPIRY_INDEX, defineModel, insertOnce } from '../database/model';

/** A launch under way, from the login to the id token. */
export interface Login {
  /** OpenID Connect's `state`. */
  _id: string;
  platform: string;
  nonce: string;
  /** Known only to the browser that began the login, so that nobody can finish it in another. */
  proof: string;
  /** The LMS's frame that keeps `proof` for a browser that takes no cookie. */
  storageTarget: string | null;
  expiresAt: Date;
}

const LIFE_MS = 10 * 60_000;

const Logins = defineModel<Login>(
  'logins',
  { _id: String, platform: String, nonce: String, proof: String, storageTarget: String, expiresAt: Date },
  EXPIRY_INDEX,
);

/** A partitioned cookie is the only kind that a cross-site frame gets back. */
export const COOKIE_OPTIONS: CookieOptions = {
  httpOnly: true,
  secure: true,
  sameSite: 'none',
  partitioned: true,
  maxAge: LIFE_MS,
};

/** Each login has a cookie of its own, so launches in two tabs do not disturb each other. */
export const proofName = (login: Login): string => `__Host-playproof-${login._id}`;

export function cookieOf(request: Request, name: string): string | undefined {
  return parseCookie(request.get('cookie') ?? '')[name];
}

export async function beginLogin(platform: string, storageTarget: string | null): Promise<Login> {
  const expiresAt = new Date(Date.now() + LIFE_MS);
  const login = { _id: randomId(), platform, nonce: randomId(), proof: randomId(), storageTarget, expiresAt };
  await insertOnce(Logins, login);
  return login;
}

export function findLogin(state: string): Promise<Login | null> {
  return Logins.findOne({ _id: state, expiresAt: { $gt: new Date() } }).lean();
}

/** True for exactly one caller, on whichever server. */
export async function spendLogin({ _id }: Login): Promise<boolean> {
  return (await Logins.deleteOne({ _id })).deletedCount === 1;
}
