import type { GameName } from '../../shared/games';
import type { PlayModule, TeachModule } from './contract';

const plays = import.meta.glob<PlayModule>('./*/index.tsx');
const teaches = import.meta.glob<TeachModule>('./*/teacher.tsx');

export const gameViews = Object.fromEntries(
  Object.keys(plays).map((file) => [
    file.split('/')[1],
    { play: plays[file], teach: teaches[file.replace('index', 'teacher')] },
  ]),
) as Record<GameName, { play(): Promise<PlayModule>; teach(): Promise<TeachModule> }>;
