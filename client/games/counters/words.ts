import type { Scene } from '../../../shared/games/counters';
import { counted } from '../../ui/format';
import { keyOf } from './Field';

export const levelName = ({ tutorial, level }: Scene): string => `${tutorial ? 'Step' : 'Level'} ${level}`;

export const coaching = ({ counter }: Scene): string =>
  `Add cubes in your head to make ${counter}, then submit.`;

export const bombWords = ({ bombs, tutorial }: Scene): string =>
  `Poof! The basket is empty. Start adding again.${tutorial ? '' : ` ${counted(bombs, 'bomb')} left.`}`;

/** For a screen reader: the whole tray, or the cube that has just begun to fall. */
export const describeCubes = (scene: Scene): string =>
  (scene.calm ? scene.cubes : scene.cubes.slice(-1))
    .map((cube) => `${keyOf(scene, cube)} is ${cube.value}.`)
    .join(' ');
