/** Remembers a pure function's results by `keyOf` its arguments. Only for functions with few different keys. */
export function memo<Args extends unknown[], Result>(
  make: (...args: Args) => Result,
  keyOf: (...args: Args) => unknown,
): (...args: Args) => Result {
  const made = new Map<unknown, Result>();
  return (...args) => {
    const key = keyOf(...args);
    if (!made.has(key)) made.set(key, make(...args));
    return made.get(key)!;
  };
}
