import { useEffect } from 'preact/hooks';

/** A new screen begins at its title, also where the LMS's page scrolls and the frame does not. */
export function useScrollToTop(screen: unknown): void {
  useEffect(
    () => void document.querySelector('.own-questions h1')?.scrollIntoView({ block: 'nearest' }),
    [screen],
  );
}
