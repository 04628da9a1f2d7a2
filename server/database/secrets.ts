import { createPrivateKey, createPublicKey, generateKeyPair, randomBytes, type KeyObject } from 'node:crypto';
import { promisify } from 'node:util';
import { calculateJwkThumbprint, type JWK } from 'jose';
import { defineModel, insertOnce } from './model';

const Secrets = defineModel<{ _id: string; value: string }>('secrets', { _id: String, value: String });

/** Makes a value once and keeps it in the database, where every server finds the same one. */
async function keep(name: string, make: () => Promise<string>): Promise<string> {
  const kept = await Secrets.findById(name).lean();
  if (kept) return kept.value;
  await insertOnce(Secrets, { _id: name, value: await make() });
  return keep(name, make);
}

export async function keepSecret(name: string): Promise<Uint8Array> {
  return Buffer.from(await keep(name, async () => randomBytes(32).toString('hex')), 'hex');
}

export interface SigningKey {
  kid: string;
  privateKey: KeyObject;
  publicJwk: JWK;
}

export async function keepSigningKey(name: string): Promise<SigningKey> {
  const pem = await keep(name, async () => {
    const pair = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 });
    return pair.privateKey.export({ type: 'pkcs8', format: 'pem' }).toString();
  });
  const jwk = createPublicKey(pem).export({ format: 'jwk' }) as JWK;
  const kid = await calculateJwkThumbprint(jwk);
  return { kid, privateKey: createPrivateKey(pem), publicJwk: { ...jwk, kid, alg: 'RS256', use: 'sig' } };
}
