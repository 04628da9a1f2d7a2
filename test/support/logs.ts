/** The lines of a server's log that are not JSON with a level, a time and a message, or that hold a secret. */
export function badLogLines(log, secrets) {
  const SIGNED_TOKEN = /eyJ[\w-]{8,}/;
  function isStructured(line) {
    try {
      const { level, time, msg } = JSON.parse(line);
      return Boolean(level && time && msg);
    } catch {
      return false;
    }
  }
  const leaks = (line) => SIGNED_TOKEN.test(line) || secrets.some((secret) => line.includes(secret));
  return log.split('\n').filter((line) => line && (!isStructured(line) || leaks(line)));
}

export const logEntries = (log) =>
  log
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
