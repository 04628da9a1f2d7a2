interface Waiter<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

const MAX_GROUP = 500;
/** A slow command holds up the next for no longer than this. */
const LONGEST_WAIT_MS = 20;

/**
 * Turns a function of many items into a function of one, so that requests share a database command. Calls made
 * while a command is under way, or less than `spacingMs` after it began, go together in the next. A lone call
 * waits for nothing. `run` gives the results in the items' order; if it throws, every call in its group does.
 */
export function gathered<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
  spacingMs = 0,
): (item: Item) => Promise<Result> {
  let waiting: Waiter<Item, Result>[] = [];
  let [running, startedMs] = [0, -Infinity];
  let timer: NodeJS.Timeout | undefined;

  async function start(): Promise<void> {
    const group = waiting;
    if (group.length === 0) return;
    clearTimeout(timer);
    [waiting, startedMs] = [[], performance.now()];
    running++;
    try {
      const results = await run(group.map(({ item }) => item));
      group.forEach(({ resolve }, i) => resolve(results[i]!));
    } catch (error) {
      for (const { reject } of group) reject(error);
    }
    running--;
    if (waiting.length > 0) schedule();
  }

  function schedule(): void {
    clearTimeout(timer);
    const waitMs = running > 0 ? LONGEST_WAIT_MS : startedMs + spacingMs - performance.now();
    if (waitMs > 0) timer = setTimeout(start, waitMs);
    else setImmediate(start);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      const count = waiting.push({ item, resolve, reject });
      if (count === MAX_GROUP) void start();
      else if (count === 1) schedule();
    });
}
