import { countersRules } from '../../shared/games/counters';

/** Plays the solver's moves until the game in play has cleared `level`, and sends them. */
export function clearLevels(player, level) {
  while (player.state.cleared < level) player.move(countersRules.hint(player.state));
  return player.send();
}
