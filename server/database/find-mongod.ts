import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import which from 'which';

const CONDA_PACKAGE = 'mongodb=8.0';
const DOWNLOAD_VERSION = '8.0.23';

const cacheDir = (): string =>
  path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'playproof');

async function fromConda(failures: string[]): Promise<string | null> {
  const prefix = path.join(cacheDir(), 'mongodb');
  const program = path.join(prefix, process.platform === 'win32' ? 'Library/bin/mongod.exe' : 'bin/mongod');
  const finished = path.join(prefix, '.installed');
  if (existsSync(finished)) return program;

  for (const name of ['micromamba', 'mamba', 'conda']) {
    const installer = await which(name, { nothrow: true });
    if (!installer) continue;
    console.error(`Installing MongoDB from conda-forge with ${name}…`);
    try {
      await rm(prefix, { recursive: true, force: true });
      const args = [
        'create',
        '-y',
        '-q',
        '-p',
        prefix,
        '--override-channels',
        '-c',
        'conda-forge',
        CONDA_PACKAGE,
      ];
      await promisify(execFile)(installer, args);
      await writeFile(finished, '');
      return program;
    } catch (error) {
      failures.push(`${name}: ${lastLine(error)}`);
    }
  }
  return null;
}

async function fromMongodbCom(failures: string[]): Promise<string | null> {
  try {
    const { MongoBinary } = await import('mongodb-memory-server-core');
    return await MongoBinary.getPath({
      version: DOWNLOAD_VERSION,
      downloadDir: path.join(cacheDir(), 'download'),
    });
  } catch (error) {
    failures.push(`MongoDB's download: ${lastLine(error)}`);
    return null;
  }
}

function lastLine(error: unknown): string {
  return String(error).trim().split('\n').at(-1)!;
}

/** A mongod on the PATH, else conda-forge's, else MongoDB's own download. */
export async function findMongod(): Promise<string> {
  const failures: string[] = [];
  const program =
    (await which('mongod', { nothrow: true })) ??
    (await fromConda(failures)) ??
    (await fromMongodbCom(failures));
  if (program) return program;
  throw new Error(
    'Playproof needs MongoDB and could not install it. Install MongoDB 7 or later so that "mongod" is on the ' +
      `PATH, or install micromamba, or set MONGODB_URL to a database that is running.\n${failures.join('\n')}`,
  );
}
