import type { VNode } from 'preact';
import type { Leaderboard } from '../../../shared/api';
import { request } from '../../shell/api';

export const loadLeaderboard = (): Promise<Leaderboard> => request('GET', '/leaderboard');

export function Ranking({ board: { columns, rows } }: { board: Leaderboard }): VNode {
  if (rows.length === 0) return <p>Nobody is on the leaderboard yet. Clear level 1 to be the first!</p>;
  return (
    <table class="counters-ranking">
      <thead>
        <tr>
          {['Place', 'Nickname', ...columns].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ place, nickname, scores, you }) => (
          <tr key={nickname} data-you={you}>
            <td>
              <span data-place={place}>{place}</span>
            </td>
            <th scope="row">
              {nickname}
              {you && ' (you)'}
            </th>
            {scores.map((score, i) => (
              <td key={i}>{score}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
