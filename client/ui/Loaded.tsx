import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { RequestError, retryWaitMs } from '../shell/request-error';
import { t } from './messages';
import { Notice } from './Notice';

interface LoadedProps<T> {
  /** Read once for each load; give the component a new `key` to load something else. */
  load(): Promise<T>;
  /** How soon to load again, or null for never. A hidden tab waits. */
  pollMs?(value: T): number | null;
  children(value: T, reload: () => void): ComponentChildren;
}

/** Shows what `load` gives. It keeps trying through a lost network, and shows any other failure in words. */
export function Loaded<T>({ load, pollMs, children }: LoadedProps<T>): VNode {
  const [{ loaded, error }, setState] = useState<{ loaded?: { value: T }; error?: unknown }>({});
  const [round, setRound] = useState(0);

  useEffect(() => {
    let [timer, failures, stopped] = [0, 0, false];
    const later = (waitMs: number): void => {
      timer = window.setTimeout(() => (document.hidden ? later(waitMs) : void attempt()), waitMs);
    };
    async function attempt(): Promise<void> {
      try {
        const value = await load();
        if (stopped) return;
        failures = 0;
        setState({ loaded: { value } });
        const waitMs = pollMs?.(value);
        if (waitMs) later(waitMs);
      } catch (caught) {
        if (stopped) return;
        setState((state) => ({ ...state, error: caught }));
        if (caught instanceof RequestError && caught.passing) later(retryWaitMs(failures++));
      }
    }
    void attempt();
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [round]);

  if (error instanceof RequestError && !error.passing) {
    return (
      <Notice title={t.cannotOpen}>
        <p>{error.message}</p>
      </Notice>
    );
  }
  if (error && !(error instanceof RequestError)) throw error;
  if (loaded) return <>{children(loaded.value, () => setRound((count) => count + 1))}</>;
  return (
    <p class="loading" role="status">
      {error ? t.waitingForConnection : t.loading}
    </p>
  );
}
