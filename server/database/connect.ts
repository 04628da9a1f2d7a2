import mongoose from 'mongoose';
import type { Settings } from '../../config/settings';
import { migrate } from '../migrations/migrate';
import type { Stop } from '../repeat';
import { findEmbedded, startEmbedded } from './embedded';
import { watchPresence } from './presence';

const DEFAULT_DATABASE = 'playproof';

/** How long the driver waits. Together they notice a silent database in 7 seconds. The URL may set others. */
const TIMINGS = {
  serverSelectionTimeoutMS: 5000,
  heartbeatFrequencyMS: 2000,
  connectTimeoutMS: 5000,
  waitQueueTimeoutMS: 10_000,
};

/** A write is acknowledged only once it is in the journal, of a majority if there is a replica set. */
export async function connect(url: string): Promise<void> {
  const namesDatabase = /^[^/]+\/\/[^/]+\/[^?]/.test(url);
  const timings = Object.entries(TIMINGS).filter(([name]) => !new RegExp(`[?&]${name}=`, 'i').test(url));
  try {
    await mongoose.connect(url, {
      ...(namesDatabase ? {} : { dbName: DEFAULT_DATABASE }),
      writeConcern: { w: 'majority', journal: true },
      ...Object.fromEntries(timings),
    });
  } catch (error) {
    const cause = error instanceof Error ? error.message : String(error);
    throw new Error(
      `Could not connect to MongoDB: ${cause}. Check MONGODB_URL, and that the database is running.`,
    );
  }
  watchPresence(mongoose.connection.getClient());
  await migrate();
  await Promise.all(Object.values(mongoose.models).map((model) => model.createIndexes()));
}

/** With `share`, a command uses the embedded database of a running server in place of starting its own. */
export async function openDatabase(settings: Settings, { share }: { share: boolean }): Promise<Stop> {
  const running = settings.mongodbUrl ?? (share ? await findEmbedded(settings.dataDir) : null);
  const database = running ? { url: running, stop: async () => {} } : await startEmbedded(settings.dataDir);
  const close = async (): Promise<void> => {
    await mongoose.disconnect();
    await database.stop();
  };
  await connect(database.url).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return close;
}

/** Also shows that the database answers. */
export async function databaseTimeMs(): Promise<number> {
  return Number((await mongoose.connection.db!.command({ hello: 1 })).localTime);
}
