import type { VNode } from 'preact';
import { readLine, speakLine, type BooleanState } from '../../../../shared/games/boolean';

/** The board for a screen reader, which can then read along any row or column. */
export function BoardTable({ state: { board, level } }: { state: BooleanState }): VNode {
  return (
    <div class="visually-hidden">
      <table aria-label="Blocks on the board">
        <tbody>
          {Array.from({ length: level.size }, (_, index) => (
            <tr key={index}>
              {readLine(board, level.size, { axis: 'row', index }).map(({ token }, column) => (
                <td key={column}>{speakLine([token])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
