const NO_TO_YES = ['Not at all', 'Not much', 'A bit', 'Yes', 'Yes, a lot'];

export const en = {
  truth: (value: boolean): string => (value ? 'true' : 'false'),
  reading: {
    tooLong: (most: number): string => `Use at most ${most} characters.`,
    wholeNumber: 'Type a number, like 12.',
    number: 'Type a number, like 1250 or 3.5.',
    truth: 'Answer true or false.',
    choice: 'Pick an answer first.',
    empty: 'Write your answer first.',
    arithmetic: 'Write numbers with a sign between them, like 3 + 2.',
    logic: 'That is not a whole expression yet.',
    strayLetter: (letter: string): string => `This question has no ${letter}.`,
  },
  survey: {
    enjoyment: { text: (_subject: string): string => 'Did you enjoy the game?', labels: NO_TO_YES },
    challenge: {
      text: (_subject: string): string => 'How hard was the game?',
      labels: ['Very easy', 'Easy', 'Just right', 'Hard', 'Very hard'],
    },
    replay: { text: (_subject: string): string => 'Would you like to play it again?', labels: NO_TO_YES },
    better: { text: (subject: string): string => `Do you feel better at ${subject} now?`, labels: NO_TO_YES },
  },
  teachersQuestions: 'The teacher’s questions',
};
