import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { makeTempDir, removeDir } from '../support/database';
import usualSetup from '../support/global-setup';

const REQUEST = 'req -x509 -newkey rsa:2048 -nodes -days 1 -keyout privkey.pem -out fullchain.pem';
const SUBJECT = '-subj /CN=localhost -addext subjectAltName=DNS:localhost';

/** Also makes a certificate for localhost, which every Node process that starts from now on trusts. */
export default async function globalSetup() {
  const cwd = await makeTempDir();
  execFileSync('openssl', `${REQUEST} ${SUBJECT}`.split(' '), { cwd, stdio: 'pipe' });
  process.env.NODE_EXTRA_CA_CERTS = path.join(cwd, 'fullchain.pem');
  await usualSetup();
  const { removeTestDatabase } = globalThis;
  globalThis.removeTestDatabase = () => Promise.all([removeTestDatabase(), removeDir(cwd)]);
}
