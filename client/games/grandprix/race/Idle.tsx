import type { VNode } from 'preact';
import { TwelveSided } from '../Dice';
import { Rocket } from '../Rocket';

/** The cockpit between turns: the player's ship under way, or dice that are still to be thrown. */
export function Idle({ seat, words, shows }: { seat: number; words: string; shows: 'ship' | 'dice' }): VNode {
  return (
    <div class="gp-idle">
      <div data-shows={shows}>
        {shows === 'ship' ? (
          <Rocket seat={seat} />
        ) : (
          [0, 1].map((i) => (
            <span key={i} class="gp-throw">
              <TwelveSided face="?" />
            </span>
          ))
        )}
      </div>
      <p role="status">{words}</p>
    </div>
  );
}
