import { z } from 'zod';
import { DESIGNED_LEVELS } from './levels';
import type { BooleanSettings } from './standing';

const LEVEL = `A level must be a whole number from 1 to ${DESIGNED_LEVELS}.`;

export const settingsSchema: z.ZodType<BooleanSettings> = z.strictObject({
  levels: z
    .array(z.int(LEVEL).min(1, LEVEL).max(DESIGNED_LEVELS, LEVEL))
    .min(1, 'Choose at least one level.')
    .transform((levels) => [...new Set(levels)].sort((a, b) => a - b))
    .default([1, 2, 3, 4, 5, 6]),
  instant: z.boolean('Instant clearing must be on or off.').default(false),
});
