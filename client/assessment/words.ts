import { t } from './messages';

/** What learners call the tests. */
export const QUIZ_NAMES = t.quizNames;
