import type { Locale } from '../locale';
import { messages } from './messages';

export const SURVEY_QUESTIONS = ['enjoyment', 'challenge', 'replay', 'better'] as const;

export type SurveyQuestion = (typeof SURVEY_QUESTIONS)[number];

export interface Survey {
  /** From 1 to 5. A skipped question is left out. */
  ratings: Partial<Record<SurveyQuestion, number>>;
  comment: string;
}

/** The wording, and the labels of ratings 1 to 5. */
export function surveyQuestion(
  name: SurveyQuestion,
  subject: string,
  locale: Locale = 'en',
): { text: string; labels: string[] } {
  const { text, labels } = messages[locale].survey[name];
  return { text: text(subject), labels };
}
