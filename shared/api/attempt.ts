import type { FormName, PublicItem, ReviewedItem } from '../assessment';
import type { Grading, Progress, Step } from '../attempt';

/** All that a browser learns of an attempt before its result. */
export interface AttemptView {
  id: string;
  preview: boolean;
  title: string;
  subject: string;
  /** How many batches are stored. */
  batches: number;
  progress: Progress;
  /** The test that is open now, if one is. */
  form: { name: FormName; items: PublicItem[] } | null;
  /** The teacher has edited the activity. The browser asks for the edit once its outbox is empty. */
  newSettings: boolean;
}

export interface BatchReply {
  batches: number;
  /** The moves that the game refused, by their place in the batch. They are logged, and not counted. */
  refused: { index: number; code: string }[];
  /** Sent when the server has made moves or changes of its own, which the browser cannot work out. */
  progress?: Progress;
}

export interface Delivery {
  /** `none`: no grade yet, or the activity is not graded. `ungraded`: the link has no gradebook column. */
  state: 'none' | 'ungraded' | 'waiting' | 'delivered' | 'parked';
  /** Why it has not arrived and what to do, for the teacher. */
  reason: string | null;
  /** What the gradebook last accepted. */
  deliveredScore: number | null;
  /** The grade rose after the LMS's due date. */
  late: boolean;
}

export interface Result {
  step: Step;
  grading: Grading;
  /** Out of 100; null while there is none. */
  score: number | null;
  delivery: Delivery;
  /** From 0 to 1: the tries that count, and the latest ones. */
  levels: { title: string; grade: number; latest: number; done: boolean }[];
  /** Null for a learner until the post-test is over. */
  tests: Record<FormName, ReviewedItem[]> | null;
}
