import { useLayoutEffect, useRef } from 'preact/hooks';

/** On a device that stalls, the cubes slow down and do not jump. */
const LONGEST_STEP_MS = 100;

/**
 * How long cubes have been falling, as of the frame on screen. It moves only while `running`, in a visible
 * tab with no dialog open. So it is never ahead of the log's clock, which stops for a hidden tab alone.
 */
export function useFallClock(
  fromMs: number,
  running: boolean,
  onFrame: (clockMs: number) => void,
): () => number {
  const clockMs = useRef(fromMs);
  const latest = useRef(onFrame);
  latest.current = onFrame;
  const read = (): number => Math.floor(clockMs.current);

  useLayoutEffect(() => {
    if (!running) return;
    let lastMs: number | null = null;
    let request = requestAnimationFrame(step);
    function step(nowMs: number): void {
      request = requestAnimationFrame(step);
      if (document.hidden || document.querySelector('dialog[open]')) return forget();
      // A frame's own time can lie before the moment that the run began.
      if (lastMs === null) return void (lastMs = performance.now());
      clockMs.current += Math.min(LONGEST_STEP_MS, Math.max(0, nowMs - lastMs));
      lastMs = Math.max(lastMs, nowMs);
      latest.current(read());
    }
    function forget(): void {
      lastMs = null;
    }
    document.addEventListener('visibilitychange', forget);
    return () => {
      cancelAnimationFrame(request);
      document.removeEventListener('visibilitychange', forget);
    };
  }, [running]);

  return read;
}
