import type { GameName } from '../../shared/games';
import type { PlayModule, TeachModule } from './contract';

export const gameViews: Record<GameName, { play(): Promise<PlayModule>; teach(): Promise<TeachModule> }> = {
  bublz: { play: () => import('./bublz'), teach: () => import('./bublz/teacher') },
  boolean: { play: () => import('./boolean'), teach: () => import('./boolean/teacher') },
  counters: { play: () => import('./counters'), teach: () => import('./counters/teacher') },
  grandprix: { play: () => import('./grandprix'), teach: () => import('./grandprix/teacher') },
};
