import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface Task {
  busy: boolean;
  failure: string | null;
  run(work: () => Promise<void>): void;
}

/** A request that a button starts, and why it last failed. */
export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, 'run'>>({ busy: false, failure: null });
  function run(work: () => Promise<void>): void {
    setState({ busy: true, failure: null });
    work().then(
      () => setState({ busy: false, failure: null }),
      (error: Error) => setState({ busy: false, failure: error.message }),
    );
  }
  return { ...state, run };
}

export function Problem({ text }: { text: string | null | undefined }): VNode {
  return <div role="alert">{text && <p class="banner bad">{text}</p>}</div>;
}
