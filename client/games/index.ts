import type { GameName } from '../../shared/games';
import type { PlayModule, TeachModule } from './contract';

export const gameViews: Record<GameName, { play(): Promise<PlayModule>; teach(): Promise<TeachModule> }> = {
  bublz: { play: () => import('./bublz'), teach: () => import('./bublz/teacher') },
};
