import type { VNode } from 'preact';
import type { Size } from '../../../../shared/games/boolean';
import { Tile } from '../art/Tile';
import { t } from '../messages';
import type { Collapsing } from './scene';

const SPARKS = 10;

/** Blocks keep to the middle of their line. Those of a step run together, and the rest close up. */
export function Collapse({ size, collapsing }: { size: Size; collapsing: Collapsing }): VNode {
  const { line, tokens, step, fresh, points, chain } = collapsing;
  const { at = 0, length = 1 } = step ?? {};
  const margin = (size - tokens.length) / 2;
  const travel = (i: number): number => (length - 1) / 2 - Math.max(0, Math.min(length - 1, i - at));
  const placeAt = (along: number): Record<string, number> =>
    line.axis === 'row'
      ? { '--row': line.index, '--column': along }
      : { '--row': along, '--column': line.index };
  return (
    <div class="collapse" data-axis={line.axis}>
      {tokens.map((token, i) => (
        <div
          key={`${tokens.length} ${i}`}
          class="cell term"
          data-working={step && i >= at && i < at + length}
          data-fresh={i === fresh}
          style={{ ...placeAt(margin + i), '--travel': travel(i) }}
        >
          <Tile token={token} />
        </div>
      ))}
      {!step && (
        <div class="cell burst" data-high={line.axis === 'row' && line.index === 0} style={placeAt(margin)}>
          {Array.from({ length: SPARKS }, (_, i) => (
            <i key={i} style={{ '--turn': `${i / SPARKS}turn` }} />
          ))}
          <b>
            {chain && `${t.board.chain} `}+{points}
          </b>
        </div>
      )}
    </div>
  );
}
