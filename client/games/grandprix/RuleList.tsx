import type { VNode } from 'preact';

/** The rules of a turn, for the help and for the printed page. */
export function RuleList({ rules }: { rules: [title: string, words: string][] }): VNode {
  return (
    <dl>
      {rules.map(([title, words]) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>{words}</dd>
        </div>
      ))}
    </dl>
  );
}
