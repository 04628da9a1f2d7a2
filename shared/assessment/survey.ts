export const SURVEY_QUESTIONS = ['enjoyment', 'challenge', 'replay', 'better'] as const;

export type SurveyQuestion = (typeof SURVEY_QUESTIONS)[number];

export interface Survey {
  /** From 1 to 5. A skipped question is left out. */
  ratings: Partial<Record<SurveyQuestion, number>>;
  comment: string;
}

const NO_TO_YES = ['Not at all', 'Not much', 'A bit', 'Yes', 'Yes, a lot'];

/** The wording, and the labels of ratings 1 to 5. */
export function surveyQuestion(name: SurveyQuestion, subject: string): { text: string; labels: string[] } {
  switch (name) {
    case 'enjoyment':
      return { text: 'Did you enjoy the game?', labels: NO_TO_YES };
    case 'challenge':
      return {
        text: 'How hard was the game?',
        labels: ['Very easy', 'Easy', 'Just right', 'Hard', 'Very hard'],
      };
    case 'replay':
      return { text: 'Would you like to play it again?', labels: NO_TO_YES };
    case 'better':
      return { text: `Do you feel better at ${subject} now?`, labels: NO_TO_YES };
  }
}
