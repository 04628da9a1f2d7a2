import type { VNode } from 'preact';
import { Dialog } from '../../../ui/Dialog';
import { Loaded } from '../../../ui/Loaded';
import type { Host } from '../host';
import { Ranking, loadLeaderboard } from '../Ranking';

function Board({ host }: { host: Host }): VNode {
  if (host.preview) return <p>Students see their class here, under nicknames. A preview is not ranked.</p>;
  if (host.offline) return <p role="status">The leaderboard will be back when the connection is.</p>;
  return (
    // The server ranks only the moves that it has, so the newest are sent first.
    <Loaded load={() => host.refresh().then(loadLeaderboard)}>
      {(board) => (
        <>
          <p class="fine-print">
            {board.nickname ? (
              <>
                Your secret nickname is <mark>{board.nickname}</mark>
              </>
            ) : (
              'A test student is not ranked.'
            )}
          </p>
          <div class="board" role="group" aria-label="Ranking" tabIndex={0}>
            <Ranking board={board} />
          </div>
        </>
      )}
    </Loaded>
  );
}

export function ClassBoard({ host, onClose }: { host: Host; onClose(): void }): VNode {
  return (
    <Dialog title="Class leaderboard" class="felt" onClose={onClose}>
      <Board host={host} />
    </Dialog>
  );
}
