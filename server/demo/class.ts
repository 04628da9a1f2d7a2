import { createRandom, mixSeed } from '../../shared/random';

/** A simulated learner, and what is planted in it. */
export interface Bot {
  seed: number;
  /** Its chance of a right answer in the pre-test. */
  ability: number;
  /** How much higher that chance is in the post-test. */
  gain: number;
  mistake: string | null;
  /** Where it stops, so that the dashboard shows a lesson under way. */
  stopsAt: 'start' | 'pre' | 'play' | 'end';
}

/** The mean of the population that each bot's gain is drawn from. */
export const PLANTED_GAIN = 0.15;
const GAIN_SPREAD = 0.1;
const SHARE_WITH_MISTAKE = 0.4;
/** One of each for every 30 bots, in this order for a smaller class. */
const EARLY_STOPS = ['play', 'start', 'play', 'pre', 'start'] as const;

/** The `mistakes` are dealt in turn to two bots in five. With none, the class makes only random slips. */
export function planClass(size: number, seed: number, mistakes: readonly string[]): Bot[] {
  const random = createRandom(mixSeed(seed, 'class'));
  const between = (low: number, high: number): number => low + random.next() * (high - low);
  const order = random.shuffle(mistakes);
  const [mistaken, early] = [Math.round(size * SHARE_WITH_MISTAKE), Math.floor(size / 6)];
  const bots = Array.from({ length: size }, (_, i): Bot => {
    // The first mistake is dealt twice in each round, so that one is the commonest.
    const mistake = i < mistaken ? (order[(i % (order.length + 1)) % order.length] ?? null) : null;
    return {
      seed: mixSeed(seed, 'bot', i),
      ability: mistake ? between(0.25, 0.5) : between(0.4, 0.75),
      gain: between(PLANTED_GAIN - GAIN_SPREAD, PLANTED_GAIN + GAIN_SPREAD),
      mistake,
      stopsAt: i < size - early ? 'end' : EARLY_STOPS[(size - 1 - i) % EARLY_STOPS.length]!,
    };
  });
  return random.shuffle(bots);
}
