import type { VNode } from 'preact';
import { evaluate, parseLine } from '../../../../shared/games/boolean';
import { Tiles } from '../art/Tile';

export function Examples({ lines }: { lines: string[] }): VNode {
  return (
    <ul class="examples">
      {lines.map((text) => (
        <li key={text}>
          <Tiles tokens={parseLine(text)} />{' '}
          <span>
            is <strong>{String(evaluate(parseLine(text)))}</strong>
          </span>
        </li>
      ))}
    </ul>
  );
}
