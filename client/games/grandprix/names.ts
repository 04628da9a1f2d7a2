import { BOTS, type GrandPrixState } from '../../../shared/games/grandprix';

const CALL_SIGNS = ['Nova', 'Comet', 'Zenith', 'Quasar', 'Vega', 'Astro'];

/** What to call each seat of a run. An attempt keeps nobody's name, so other people go by their ships' numbers. */
export function namesOf({ race, seat: own }: GrandPrixState, ownName = 'You'): string[] {
  return race!.ships.map(({ pilot }, seat) => {
    if (seat === own) return ownName;
    return pilot === 'person' ? `Player ${seat + 1}` : `${BOTS[pilot].name} ${CALL_SIGNS[seat]}`;
  });
}
