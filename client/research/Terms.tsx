import type { VNode } from 'preact';

export function Terms({ terms }: { terms: Record<string, string> }): VNode {
  return (
    <dl class="terms">
      {Object.entries(terms).map(([term, text]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd dir="auto">{text}</dd>
        </div>
      ))}
    </dl>
  );
}
