import { z } from 'zod';
import { MAX_TEST_LENGTH, MIN_TEST_LENGTH, type ActivitySettings } from '../attempt';
import { games, type GameName } from '../games';
import { wholeNumber } from '../schema';

const names = Object.keys(games) as GameName[];
const weight = z.int('A weight must be a whole number from 0 to 100.').min(0).max(100);

const gradingSchema = z.strictObject({
  basis: z.enum(['game', 'post', 'completion', 'mix', 'none']).default('game'),
  weights: z
    .strictObject({ game: weight, post: weight, completion: weight })
    .default({ game: 50, post: 30, completion: 20 }),
  tries: z.enum(['best', 'first']).default('best'),
  bySteps: z.literal(true).optional(),
});

export const lessonSchema = z.strictObject({
  minutes: wholeNumber('The lesson’s length in minutes', 20, 180).default(40),
  testLength: wholeNumber('The number of questions', MIN_TEST_LENGTH, MAX_TEST_LENGTH)
    .nullable()
    .default(null),
  explain: z.boolean().default(true),
  postOpens: z.enum(['levels', 'minutes', 'teacher']).default('levels'),
  playMinutes: wholeNumber('The minutes of play', 1, 180).nullable().default(null),
  retentionDays: wholeNumber('The days until the retention test', 1, 365).nullable().default(null),
});

/** Only `game` is required; the rest has defaults. Messages are shown to the teacher. */
export const settingsSchema: z.ZodType<ActivitySettings> = z
  .strictObject({
    game: z.enum(names, `The game must be one of: ${names.join(', ')}.`),
    options: z.unknown().default({}),
    tests: z.boolean().default(true),
    survey: z.boolean().default(true),
    lesson: lessonSchema.prefault({}),
    grading: gradingSchema.prefault({}),
  })
  .transform((settings, context) => {
    const options = games[settings.game].settingsSchema.safeParse(settings.options);
    for (const { message } of options.error?.issues ?? []) context.addIssue(message);
    const { basis, weights } = settings.grading;
    if (!settings.tests && (basis === 'post' || (basis === 'mix' && weights.post > 0))) {
      context.addIssue('The grade uses the post-test, but the tests are off.');
    }
    if (basis === 'mix' && weights.game + weights.post + weights.completion === 0) {
      context.addIssue('Give at least one part of the grade a weight above 0.');
    }
    return { ...settings, options: options.data };
  });

export const MAX_TITLE_LENGTH = 200;

export const deepLinkSchema = z.strictObject({
  title: z.string().trim().min(1, 'Give the activity a name.').max(MAX_TITLE_LENGTH),
  settings: settingsSchema,
});

export const previewSchema = z.strictObject({ settings: settingsSchema });

/** Without `attempt`, every grade of the activity that has not arrived. */
export const resendSchema = z.strictObject({ attempt: z.string().max(64).optional() });
