import { z } from 'zod';
import { CONDITION_KINDS } from '../attempt';
import { games, type GameName } from '../games';
import { MAX_CONDITIONS, MAX_STUDY_QUESTIONS, type Protocol } from '../studies';
import { lessonSchema } from './settings';

const text = (what: string, longest: number): z.ZodString =>
  z
    .string(`${what} is missing.`)
    .trim()
    .min(1, `${what} is missing.`)
    .max(longest, `${what} is longer than ${longest} characters.`);

const conditionSchema = z.strictObject({
  name: text('A condition’s name', 40),
  kind: z.enum(CONDITION_KINDS).default('game'),
  options: z.unknown().default({}),
});

const OPTION_COUNTS = { scale: [5, 5], choice: [2, 7], text: [0, 0] } as const;

const questionSchema = z
  .strictObject({
    prompt: text('A survey question', 300),
    kind: z.enum(['scale', 'choice', 'text']),
    options: z.array(text('A survey option', 80)).max(7).default([]),
  })
  .refine(
    ({ kind, options }) =>
      options.length >= OPTION_COUNTS[kind][0] && options.length <= OPTION_COUNTS[kind][1],
    'A scale needs five labels, a choice two to seven options, and a text question none.',
  );

/** Messages are shown to the researcher. */
export const protocolSchema: z.ZodType<Protocol> = z
  .strictObject({
    title: text('The study’s title', 120),
    purpose: text('The study’s purpose', 2000),
    contact: text('The contact', 300),
    game: z.enum(Object.keys(games) as GameName[], 'Pick one of the games.'),
    lesson: lessonSchema.prefault({}),
    conditions: z
      .array(conditionSchema)
      .min(1, 'A study needs a condition.')
      .max(MAX_CONDITIONS, `A study has at most ${MAX_CONDITIONS} conditions.`),
    assignment: z.enum(['learner', 'class']).default('learner'),
    consent: z.strictObject({
      version: text('The consent text’s version', 40),
      text: text('The consent text', 10_000),
      assent: text('The child’s assent text', 2000).nullable().default(null),
      guardian: z.boolean().default(false),
    }),
    questions: z
      .array(questionSchema)
      .max(MAX_STUDY_QUESTIONS, `A study adds at most ${MAX_STUDY_QUESTIONS} survey questions.`)
      .default([]),
  })
  .transform((protocol, context) => {
    const names = new Set(protocol.conditions.map(({ name }) => name.toLowerCase()));
    if (names.size < protocol.conditions.length) context.addIssue('Two conditions have the same name.');
    const conditions = protocol.conditions.map((condition) => {
      const options = games[protocol.game].settingsSchema.safeParse(condition.options);
      for (const { message } of options.error?.issues ?? [])
        context.addIssue(`${condition.name}: ${message}`);
      return { ...condition, options: options.data };
    });
    return { ...protocol, conditions };
  });
