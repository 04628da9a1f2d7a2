import { EXPIRY_INDEX, defineModel, nullable, oneOf, optional, type DocumentOf } from '../../base/database';

/** An erasure under way. It is stored first and removed last, so any server can finish it after a crash. */
export const Erasures = defineModel(
  'erasures',
  {
    _id: String,
    course: String,
    /** Null for the whole course. */
    learners: nullable([String]),
    reason: oneOf<'request' | 'retention'>(),
    /** For retention. Its last pass spares whoever has been seen since. */
    awaySince: optional(Date),
    /** What it has found so far. Once these are deleted, nothing else leads to their logs. */
    activities: [String],
    attempts: [String],
    /** When the last pass is due. Whoever takes that pass moves this on, as a lease. */
    finishAt: Date,
  },
  [{ finishAt: 1 }],
);
export type Erasure = DocumentOf<typeof Erasures>;

/** A digest that keeps a class list or an open page from undoing an erasure. */
export const ErasedMarks = defineModel(
  'erased',
  {
    _id: String,
    /** Sessions that were launched up to this time are over. */
    endsSessionsAt: optional(Date),
    expiresAt: Date,
  },
  [{ endsSessionsAt: 1 }, { sparse: true }],
  EXPIRY_INDEX,
);

export const EVERY_COURSE = 'every course';

export const Periods = defineModel(
  'retention_periods',
  {
    /** A course, or `EVERY_COURSE`. */
    _id: String,
    days: Number,
    dueAt: Date,
  },
  [{ dueAt: 1 }],
);
