import type { Block, CollapseStep, Fall, Line, Token } from '../../../../shared/games/boolean';

/** A line coming to rest, `from` blocks to the right of or below its place. */
export interface Glide {
  line: Line;
  from: number;
}

/** A match being worked out over its line: one `step`, or with none, the value that is left. */
export interface Collapsing {
  line: Line;
  tokens: Token[];
  step?: CollapseStep;
  /** The index of the value that the step before made. */
  fresh?: number;
  points: number;
  chain: boolean;
}

/** One picture of the board, and the motion that it begins with. */
export interface Scene {
  board: Block[];
  glide?: Glide;
  /** Lines that have matched. */
  lit?: Line[];
  /** The cells of the matches worked out so far. */
  gone?: number[];
  collapsing?: Collapsing;
  falls?: Fall[];
  /** The cells whose blocks have just been swapped. */
  swapped?: number[];
}
