import type { Mistake } from '../../rules';

export const mistakes: Record<string, Mistake> = {
  'exclusive-or': {
    label: 'Reads OR as "one but not both"',
    skill: 'and-or',
    advice: 'Set "tea or coffee?" beside "free for children or students". Does a child who is a student pay?',
  },
  'and-or-swapped': {
    label: 'Swaps AND and OR',
    skill: 'and-or',
    advice:
      'Have the class stand for "glasses AND a pet", then for "glasses OR a pet". Which group is larger?',
  },
  'left-to-right': {
    label: 'Works left to right, ignoring precedence',
    skill: 'precedence',
    advice:
      'Compare T OR F AND F with 1 + 0 × 0, and have learners bracket each AND before working anything out.',
  },
  'not-whole-rest': {
    label: 'Applies NOT to everything after it',
    skill: 'not',
    advice: 'Work out NOT T AND F beside NOT ( T AND F ), underlining what each NOT applies to.',
  },
  'not-an-expression': {
    label: 'Makes lines that are not expressions',
    skill: 'syntax',
    advice:
      'Build lines from cards in two colours: values and joining words take turns, with a value at each end.',
  },
};
