let hiddenMs = 0;
let hiddenSinceMs = document.hidden ? performance.now() : null;

document.addEventListener('visibilitychange', () => {
  hiddenMs += performance.now() - (hiddenSinceMs ?? performance.now());
  hiddenSinceMs = document.hidden ? performance.now() : null;
});

const visibleMs = (): number => (hiddenSinceMs ?? performance.now()) - hiddenMs;

/** Gives a function that reads whole milliseconds since now, plus `fromMs`. It stands still in a hidden tab. */
export function startStopwatch(fromMs = 0): () => number {
  const startMs = visibleMs();
  return () => fromMs + Math.ceil(visibleMs() - startMs);
}
