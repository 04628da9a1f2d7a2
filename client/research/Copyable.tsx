import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';

/** A code, link or token with a button that copies it. `name` is for the button's label. */
export function Copyable({ name, text, large }: { name: string; text: string; large?: boolean }): VNode {
  const shown = useRef<HTMLElement>(null);
  const [said, setSaid] = useState('');
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setSaid('Copied');
    } catch {
      getSelection()!.selectAllChildren(shown.current!);
      setSaid('Selected: copy it from here');
    }
  }
  return (
    <p class="actions copyable">
      <code ref={shown} class={large ? 'large' : undefined}>
        {text}
      </code>
      <button class="button small" onClick={copy}>
        Copy<span class="visually-hidden"> the {name}</span>
      </button>
      <span class="fine-print" role="status">
        {said}
      </span>
    </p>
  );
}
