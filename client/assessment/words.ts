import type { FormName } from '../../shared/assessment';

/** What learners call the tests. */
export const QUIZ_NAMES: Record<FormName, string> = {
  pre: 'First quiz',
  post: 'Last quiz',
  retention: 'Memory quiz',
};
