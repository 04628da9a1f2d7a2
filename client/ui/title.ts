import { useEffect } from 'preact/hooks';

/** Names the screen in the browser's tab, for as long as the component is shown. */
export function useTitle(name: string): void {
  useEffect(() => {
    document.title = `${name} · Playproof`;
    return () => void (document.title = 'Playproof');
  }, [name]);
}
