import { useState } from 'preact/hooks';
import { request } from '../../shell/api';

interface Saving {
  busy: boolean;
  failure: string | null;
  /** Gives whether the server took it. */
  send(method: 'PUT' | 'POST' | 'DELETE', path: string, body?: object): Promise<boolean>;
}

/** Sends a teacher's change, and keeps the reason if it fails. */
export function useSaving(onSaved: () => void): Saving {
  const [state, setState] = useState({ busy: false, failure: null as string | null });
  async function send(method: 'PUT' | 'POST' | 'DELETE', path: string, body?: object): Promise<boolean> {
    if (state.busy) return false;
    setState({ busy: true, failure: null });
    const failure = await request(method, path, body).then(
      () => null,
      (error: Error) => error.message,
    );
    setState({ busy: false, failure });
    if (failure === null) onSaved();
    return failure === null;
  }
  return { ...state, send };
}
