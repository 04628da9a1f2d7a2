import { useEffect, useState } from 'preact/hooks';
import { shelf } from '../shell/storage';

export interface Preference {
  get(): boolean;
  set(on: boolean): void;
  /** A hook: the component renders again when the choice changes. */
  use(): boolean;
}

const YEAR_S = 365 * 24 * 3600;

/** A switch that this device remembers. A frame that is denied storage may still keep a partitioned cookie. */
export function createPreference(name: string, usual = false): Preference {
  const key = `playproof-${name}`;
  const kept = shelf.all()[key] ?? new RegExp(`${key}=(on|off)`).exec(document.cookie)?.[1];
  const listeners = new Set<(on: boolean) => void>();
  let value = kept ? kept === 'on' : usual;
  return {
    get: () => value,
    set(on) {
      value = on;
      const word = on ? 'on' : 'off';
      shelf.put(key, word);
      if (!shelf.lasting)
        document.cookie = `${key}=${word}; Max-Age=${YEAR_S}; Path=/; SameSite=None; Secure; Partitioned`;
      for (const listener of listeners) listener(on);
    },
    use() {
      const [, rerender] = useState(value);
      useEffect(() => {
        listeners.add(rerender);
        return () => void listeners.delete(rerender);
      }, []);
      return value;
    },
  };
}

export function prefersReducedMotion(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
