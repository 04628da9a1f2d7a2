import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * Hears keys anywhere on the page, except while a dialog is open or a field is being typed in.
 * `onKey` gives true for a key that it used, which then does not scroll the page.
 */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const typing = (event.target as Element).matches?.('input, textarea, select');
      if (event.ctrlKey || event.metaKey || event.altKey || typing || document.querySelector('dialog[open]'))
        return;
      if (latest.current(event)) event.preventDefault();
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}
