import { countersRules } from '../../shared/games/counters';
import { waitMs } from '../bench/counters-players';

/** Plays the solver's moves until the game in play has cleared `level`, and sends them. */
export function clearLevels(player, level) {
  while (player.state.cleared < level) {
    const move = countersRules.hint(player.state);
    player.move(move, waitMs(player, move));
  }
  return player.send();
}
