import type { ComponentChildren, VNode } from 'preact';
import { SIGNS, factOf, type Operation, type Roll } from '../../../../shared/games/grandprix';
import { Throw } from '../Dice';

/** The dice as the left side of a sum. `children` is its right side. */
export function Sum({
  roll,
  operation,
  children,
}: {
  roll: Roll;
  operation: Operation;
  children: ComponentChildren;
}): VNode {
  const [a, b] = factOf(roll);
  return (
    <div class="gp-sum">
      <Throw faces={roll[0]} total={a} />
      <span aria-hidden="true">{SIGNS[operation]}</span>
      <Throw faces={roll[1]} total={b} />
      <span aria-hidden="true">=</span>
      {children}
    </div>
  );
}
