import type { Game } from '../rules';
import { boolean } from './boolean';
import { bublz } from './bublz';
import { counters } from './counters';
import { grandprix } from './grandprix';

const registry = {
  bublz,
  boolean,
  counters,
  grandprix,
};

export type GameName = keyof typeof registry;

export const games: Record<GameName, Game> = registry;
