/** A clock that stands still in a hidden tab, and while it is held. */
function createClock(): { start(fromMs?: number): () => number; hold(held: boolean): void } {
  let [held, stillMs] = [false, 0];
  let stillSinceMs = document.hidden ? performance.now() : null;
  function update(): void {
    const nowMs = performance.now();
    stillMs += nowMs - (stillSinceMs ?? nowMs);
    stillSinceMs = document.hidden || held ? nowMs : null;
  }
  document.addEventListener('visibilitychange', update);
  const readMs = (): number => (stillSinceMs ?? performance.now()) - stillMs;
  return {
    start(fromMs = 0) {
      const startMs = readMs();
      return () => fromMs + Math.ceil(readMs() - startMs);
    },
    hold(hold) {
      held = hold;
      update();
    },
  };
}

/**
 * Gives a function that reads whole milliseconds since now, plus `fromMs`. It runs on through a pause,
 * because a game's own clock must never get ahead of it.
 */
export const startStopwatch = createClock().start;

/** Times questions and the minutes of play. The teacher's pause holds it. */
export const lessonClock = createClock();
