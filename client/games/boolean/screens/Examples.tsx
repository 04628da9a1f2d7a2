import type { VNode } from 'preact';
import { evaluate, parseLine } from '../../../../shared/games/boolean';
import { Tiles } from '../art/Tile';
import { t } from '../messages';

export function Examples({ lines }: { lines: string[] }): VNode {
  return (
    <ul class="examples">
      {lines.map((text) => (
        <li key={text}>
          <Tiles tokens={parseLine(text)} />{' '}
          <span>
            {t.is} <strong>{t.truth(evaluate(parseLine(text))!)}</strong>
          </span>
        </li>
      ))}
    </ul>
  );
}
