import { readHistoryState, writeHistoryState } from './history-state';

export interface Shelf {
  /** Whether it outlasts the tab. */
  lasting: boolean;
  all(): Record<string, string>;
  /** Null removes the key. */
  put(key: string, value: string | null): void;
}

const historyShelf: Shelf = {
  lasting: false,
  all: () => readHistoryState('shelf') ?? {},
  put(key, value) {
    const { [key]: _old, ...others } = historyShelf.all();
    writeHistoryState('shelf', value === null ? others : { ...others, [key]: value });
  },
};

function openLocalShelf(): Shelf | null {
  try {
    localStorage.setItem('playproof:probe', '1');
  } catch {
    return null;
  }
  return {
    lasting: true,
    all: () => ({ ...localStorage, ...historyShelf.all() }),
    put(key, value) {
      if (key in historyShelf.all()) historyShelf.put(key, null);
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, value);
      } catch {
        historyShelf.put(key, value);
      }
    },
  };
}

/** Local storage, or the frame's history entry where that is denied or full. */
export const shelf: Shelf = openLocalShelf() ?? historyShelf;
