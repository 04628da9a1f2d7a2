import type { VNode } from 'preact';
import type { Tip } from '../../../../shared/games/grandprix';

/** A strategy's steps, from the fact to its answer. */
export function Working({ tip: { steps } }: { tip: Tip }): VNode {
  return (
    <p class="gp-working">
      {steps.map((step, i) => (
        <span key={i} style={{ '--nth': i }}>
          {i > 0 && ' = '}
          {i === steps.length - 1 ? <b>{step}</b> : step}
        </span>
      ))}
    </p>
  );
}
