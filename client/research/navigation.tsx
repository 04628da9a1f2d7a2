import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const HOME = '/research';

/** `path` is under `/research`, as everywhere in these pages. */
export function navigate(path: string): void {
  history.pushState(null, '', HOME + path);
  dispatchEvent(new PopStateEvent('popstate'));
  scrollTo(0, 0);
}

const currentParts = (): string[] => location.pathname.slice(HOME.length).split('/').filter(Boolean);

/** The parts of the address after `/research`. */
export function useAddress(): string[] {
  const [parts, setParts] = useState(currentParts);
  useEffect(() => {
    const follow = (): void => setParts(currentParts());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);
  return parts;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Playproof research`;
  }, [title]);
}

interface LinkProps {
  to: string;
  class?: string;
  current?: boolean;
  children: ComponentChildren;
}

export function Link({ to, current, ...rest }: LinkProps): VNode {
  function follow(event: MouseEvent): void {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    navigate(to);
  }
  return <a {...rest} href={HOME + to} aria-current={current ? 'page' : undefined} onClick={follow} />;
}
