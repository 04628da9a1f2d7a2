import { z } from 'zod';
import { MAX_ELAPSED_MS } from '../../attempt';
import type { CountersSettings } from './levels';
import { TOP_LEVEL, type CountersMove } from './state';

const GOAL = `The goal must be a whole number from 1 to ${TOP_LEVEL}.`;

export const settingsSchema: z.ZodType<CountersSettings> = z.strictObject({
  goal: z.int(GOAL).min(1, GOAL).max(TOP_LEVEL, GOAL).default(10),
  leaderboard: z.boolean('The leaderboard must be on or off.').default(true),
  calm: z.boolean('Calm mode must be on or off.').default(false),
});

const clockMs = z.number().min(0).max(MAX_ELAPSED_MS);

export const moveSchema: z.ZodType<CountersMove> = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('take'), cube: z.int().min(0), clockMs }),
  z.strictObject({ type: z.literal('mode'), calm: z.boolean(), clockMs }),
  z.strictObject({ type: z.literal(['submit', 'bomb', 'more', 'hint']), clockMs }),
]);
