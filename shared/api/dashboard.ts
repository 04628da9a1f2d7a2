import type { ActivitySettings, Step } from '../attempt';
import type { Measure } from '../rules';
import type { Delivery, Result } from './attempt';

export interface LearnerRow {
  /** Null for someone on the roster who has not started. */
  attempt: string | null;
  name: string;
  /** The LMS's test student: listed, but in no figure. */
  tester: boolean;
  step: Step | null;
  /** Shares of right answers, from 0 to 1. */
  pre: number | null;
  post: number | null;
  score: number | null;
  activeMs: number;
  delivery: Delivery;
}

/** Means are over won runs that were neither practice nor hinted, and null where there are none. */
export interface LevelRow {
  title: string;
  started: number;
  done: number;
  meanScore: number | null;
  meanActiveMs: number | null;
}

export interface MistakeRow {
  label: string;
  advice: string;
  example: string;
  learners: string[];
}

export interface Dashboard {
  title: string;
  settings: ActivitySettings;
  /** Whether the link has a gradebook column. */
  hasColumn: boolean;
  learners: LearnerRow[];
  levels: LevelRow[];
  measures: Measure[];
  mistakes: MistakeRow[];
  /** `counts` has the number of each rating, from 1 to 5. */
  survey: { text: string; labels: string[]; counts: number[] }[];
  comments: string[];
}

export interface LearnerReply {
  name: string;
  result: Result;
}

export interface RosterReply {
  /** Why the class list could not be read, for the teacher. */
  problem: string | null;
}
