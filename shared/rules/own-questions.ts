// A teacher's own questions in play. The server holds their keys, so it asks and marks them, with moves of its own.
import type { PublicItem } from '../assessment';
import type { Random } from '../random';
import type { Rich } from '../rich';
import type { RunSummary } from './rules';

/** Part of the settings of a game that has `needsQuestions`. */
export interface Questioning {
  ownQuestions?: true;
}

export const asksOwnQuestions = (settings: unknown): boolean =>
  (settings as Questioning | null)?.ownQuestions === true;

/** A question as one player is asked it. It holds no key. */
export interface Asked {
  id: string;
  item: PublicItem;
}

export interface Verdict {
  right: boolean;
  /** What a blind guess has for it: right guesses to each wrong one. 0 for a typed answer, and for no answer. */
  odds: number;
  /** After a wrong answer, and only for the player who gave it. */
  key?: { right: string; solution: string; rich?: { right?: Rich; solution?: Rich } };
}

/** The questions that may be asked now. */
export interface QuestionBank {
  /** Empty while there are too few. The game then asks its own. */
  ids: readonly string[];
  /** For each person in seat order, where it is known: what `missedQuestions` gives. */
  missed: readonly (readonly string[])[];
  ask(id: string, random: Random): Asked;
  /** Null if the question has since been reworded, removed or put in a test. The answer then counts for nothing. */
  mark(asked: Asked, text: string | null): Verdict | null;
}

const PREFIX = 'question:';
const ANSWER = 1e5;

/** A run's fact for one question. Such facts can be summed over runs. */
export const questionFact = (id: string, answers: number, wrong: number): [key: string, value: number] => [
  PREFIX + id,
  answers * ANSWER + wrong,
];

export function questionsIn(facts: RunSummary['facts']): { id: string; answers: number; wrong: number }[] {
  return Object.keys(facts)
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => ({
      id: key.slice(PREFIX.length),
      answers: Math.floor(facts[key]! / ANSWER),
      wrong: facts[key]! % ANSWER,
    }));
}

/** The questions that went wrong in the last run that asked them. */
export function missedQuestions(runs: readonly RunSummary[]): string[] {
  const latest = new Map(runs.flatMap(({ facts }) => questionsIn(facts)).map(({ id, wrong }) => [id, wrong]));
  return [...latest].flatMap(([id, wrong]) => (wrong > 0 ? [id] : []));
}
