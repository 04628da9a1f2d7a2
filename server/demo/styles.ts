import type { GameName } from '../../shared/games';
import type { BooleanState } from '../../shared/games/boolean';
import type { BublzState } from '../../shared/games/bublz';
import type { CountersState } from '../../shared/games/counters';

/** How a simulated learner behaves in one game, beyond the moves that the game itself offers. */
export interface Style<State = unknown> {
  /** The share of presses made with no thought, by a bot of ability 0.5. */
  slips: number;
  /** The share of decisions in which a planted mistake takes over. */
  habit: number;
  /** The shortest and longest wait before a press. */
  thinkMs: [number, number];
  /** The presses after which it leaves a run. */
  patience: number;
  /** Whether a new decision begins here. A mistake holds for a whole one, such as a plan or a sum. */
  decides(state: State, mistake: string): boolean;
  givesUp?(state: State, mistake: string): boolean;
}

const bublz: Style<BublzState> = {
  slips: 0.1,
  habit: 0.8,
  thinkMs: [1500, 5000],
  patience: 30,
  // Adding on past the target is a misreading of the moment. The other mistakes are a plan for the run.
  decides: ({ route }, mistake) => route.length === 1 || mistake === 'keeps-adding',
  // Someone who never thinks of popping sees no way back from far too many.
  givesUp: ({ count, target, triplet }, mistake) =>
    mistake === 'never-pops' && count > target + 4 * triplet[1],
};

const boolean: Style<BooleanState> = {
  slips: 0.1,
  habit: 0.8,
  thinkMs: [3000, 9000],
  patience: 100,
  decides: ({ held }) => !held,
};

const counters: Style<CountersState> = {
  slips: 0.05,
  habit: 0.4,
  thinkMs: [1500, 3500],
  patience: 250,
  decides: ({ held }) => held === 0,
};

const grandprix: Style = {
  slips: 0.15,
  habit: 0.7,
  thinkMs: [2000, 9000],
  patience: 80,
  decides: () => true,
};

export const STYLES: Record<GameName, Style> = { bublz, boolean, counters, grandprix };
