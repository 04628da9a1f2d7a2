/** A repeatable stream of random numbers. Move logs replay through it, so its output must never change. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** A whole number; both ends are included. */
  int(min: number, max: number): number;
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

/** MurmurHash3's finaliser: every input bit affects every output bit. */
function scramble(value: number): number {
  let x = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

/** Derives an unrelated 32-bit seed for each list of labels, as in `mixSeed(seed, 'refill', 3)`. */
export function mixSeed(seed: number, ...labels: (string | number)[]): number {
  const text = labels.join('/');
  let mixed = scramble(seed);
  for (let i = 0; i < text.length; i++) mixed = scramble(mixed + text.charCodeAt(i));
  return mixed;
}

export function createRandom(seed: number): Random {
  let counter = scramble(seed);
  const next = (): number => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return scramble(counter) / 2 ** 32;
  };
  const int = (min: number, max: number): number => min + Math.floor(next() * (max - min + 1));
  return {
    next,
    int,
    pick: (items) => items[int(0, items.length - 1)]!,
    shuffle(items) {
      const shuffled = [...items];
      for (let i = shuffled.length - 1; i > 0; i--) {
        const j = int(0, i);
        [shuffled[i], shuffled[j]] = [shuffled[j]!, shuffled[i]!];
      }
      return shuffled;
    },
  };
}
