import { FlowError } from './apply';
import type { LearnerEvent } from './events';
import { MAX_MOVES_PER_RUN } from './limits';
import type { Progress } from './progress';

const movesUsed = ({ run }: Progress): number => (run ? run.moves + run.refusedMoves + run.hints : 0);

/** The run takes no more moves or hints. Another can be started, and the game can be left. */
export const isRunFull = (progress: Progress): boolean => movesUsed(progress) >= MAX_MOVES_PER_RUN;

/** For events as they arrive. It is no part of `applyEvent`, so a stored log replays whatever its length. */
export function requireRoomForMoves(progress: Progress, events: readonly LearnerEvent[]): void {
  let used = movesUsed(progress);
  for (const { type } of events) {
    if (type === 'start') used = 0;
    if ((type === 'move' || type === 'hint') && ++used > MAX_MOVES_PER_RUN)
      throw new FlowError('TOO_MANY_MOVES', `A run holds at most ${MAX_MOVES_PER_RUN} moves. Start another.`);
  }
}
