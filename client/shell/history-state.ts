// A frame's history entry outlasts a reload even where storage is denied, and no other tab can read it.

export function readHistoryState<T>(key: string): T | undefined {
  return history.state?.[key];
}

export function writeHistoryState(key: string, value: unknown, url?: string): void {
  try {
    history.replaceState({ ...history.state, [key]: value }, '', url);
  } catch {
    // Safari limits how often this may be called. The next write carries everything again.
  }
}
