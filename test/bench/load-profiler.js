// Loaded into the server by --profile. SIGUSR2 starts V8's sampler, and the next one writes what it saw.
import { renameSync, writeFileSync } from 'node:fs';
import { Session } from 'node:inspector/promises';

const file = process.env.PROFILE_FILE;
const session = new Session();
let cpuBefore = null;

session.connect();
process.on('SIGUSR2', async () => {
  if (!cpuBefore) {
    cpuBefore = process.cpuUsage();
    await session.post('Profiler.enable');
    return session.post('Profiler.start');
  }
  const cpu = process.cpuUsage(cpuBefore);
  cpuBefore = null;
  const { profile } = await session.post('Profiler.stop');
  writeFileSync(`${file}.part`, JSON.stringify({ ...profile, cpu }));
  renameSync(`${file}.part`, file);
});
