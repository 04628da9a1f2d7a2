import { z } from 'zod';
import type { Protocol } from '../studies';
import { protocolSchema } from './studies';

/** A remembered browser stays signed in for this long after each visit. */
export const REMEMBERED_DAYS = 30;
export const MAX_API_TOKENS = 20;
export const MAX_TOKEN_NAME_LENGTH = 60;

export const tokenSchema = z.strictObject({
  name: z
    .string('Give the token a name.')
    .trim()
    .min(1, 'Give the token a name.')
    .max(MAX_TOKEN_NAME_LENGTH, `A token’s name has at most ${MAX_TOKEN_NAME_LENGTH} characters.`),
});

export const newStudySchema = z.strictObject({ protocol: protocolSchema });

/** `revision` is the one that was edited, so that one tab cannot undo another's work unseen. */
export const studyEditSchema = z.strictObject({
  protocol: protocolSchema,
  revision: z.int('Send the revision that you edited.'),
});

/** Opens or closes a study, or its playtest link. */
export const openSchema = z.strictObject({ open: z.boolean('Send true or false.') });

/** Dates here and below are in ISO form. */
export interface ApiToken {
  id: string;
  name: string;
  createdAt: string;
  usedAt: string | null;
}

/** The only reply that holds the token itself. */
export type NewApiToken = ApiToken & { token: string };

export interface AccountReply {
  name: string;
  tokens: ApiToken[];
}

export interface SignInLink {
  url: string;
  expiresAt: string;
}

export interface StudyReply {
  id: string;
  protocol: Protocol;
  revision: number;
  /** What a teacher types to join an activity. */
  code: string;
  playtestUrl: string | null;
  createdAt: string;
  /** When the first learner enrolled. From then on the protocol cannot change. */
  frozenAt: string | null;
  closed: boolean;
  /** Those who are enrolled now. */
  participants: number;
  /** How many activities teachers have joined to it. */
  activities: number;
}

export interface StudiesReply {
  /** The newest first. */
  studies: StudyReply[];
}
