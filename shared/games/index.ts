import type { Game } from '../rules';
import { bublz } from './bublz';

const registry = {
  bublz,
};

export type GameName = keyof typeof registry;

export const games: Record<GameName, Game> = registry;

export function isGameName(name: string): name is GameName {
  return Object.hasOwn(registry, name);
}
