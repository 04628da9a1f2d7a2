import {
  PRACTICE_LEVELS,
  TUTORIAL,
  booleanRules,
  type BooleanMove,
  type BooleanSettings,
  type BooleanState,
} from '../../../shared/games/boolean';
import type { GameHost } from '../contract';

export type Host = GameHost<BooleanSettings, BooleanState, BooleanMove>;

export const isPractice = (level: string): boolean => PRACTICE_LEVELS.some((id) => id === level);
export const isNumbered = (level: string): boolean => level !== TUTORIAL && !isPractice(level);
export const isPlaying = (state: BooleanState): boolean => booleanRules.outcome(state).status === 'playing';

/** The level that can be resumed, if any. */
export const levelInPlay = ({ run }: Host): string | null => (run && isPlaying(run.state) ? run.level : null);
