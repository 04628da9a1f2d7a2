import type { VNode } from 'preact';

export function Failure({ words }: { words: string | null | undefined }): VNode {
  return <div role="alert">{words && <p class="banner bad">{words}</p>}</div>;
}
