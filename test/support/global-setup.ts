import { findChromium } from './chromium';
import { startTestDatabase } from './database';

export default async function globalSetup() {
  findChromium();
  globalThis.removeTestDatabase = await startTestDatabase();
}
