import { request } from './api';
import { Outbox, type OutboxPorts, type Pending } from './outbox';
import { shelf } from './storage';

/** The key names the attempt, so on a shared computer one child's moves never reach another's. */
const prefixOf = (attemptId: string): string => `playproof:outbox:${attemptId}:`;

/** Each tab keeps its batches under a key of its own, so that two tabs never overwrite each other. */
export function outboxPorts(
  attemptId: string,
  key = prefixOf(attemptId) + crypto.randomUUID(),
): Pick<OutboxPorts, 'send' | 'keep'> {
  return {
    send: (route, batch) => request('POST', `/attempts/${attemptId}/${route}`, batch, document.hidden),
    keep: (batches) => shelf.put(key, batches.length > 0 ? JSON.stringify(batches) : null),
  };
}

/** Sends what earlier pages left unsent. Null if there was nothing; otherwise, how many events did not fit. */
export async function sendLeftovers(attemptId: string): Promise<number | null> {
  const leftovers = Object.entries(shelf.all()).filter(([key]) => key.startsWith(prefixOf(attemptId)));
  let setAside = 0;
  for (const [key, json] of leftovers) {
    const onSetAside = (events: number): void => void (setAside += events);
    await new Outbox(
      { ...outboxPorts(attemptId, key), onSetAside },
      0,
      JSON.parse(json) as Pending[],
    ).flush();
  }
  return leftovers.length > 0 ? setAside : null;
}
