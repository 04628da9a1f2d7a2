import type { Types, mongo } from 'mongoose';
import type { BatchReply, EarlierPlay } from '../../../shared/api';
import {
  withChanges,
  type FormName,
  type FormOrder,
  type Item,
  type Mark,
  type SkillScores,
} from '../../../shared/assessment';
import type {
  KeyCorrection,
  LearnerEvent,
  Opening,
  Progress,
  ServerEvent,
  Timing,
} from '../../../shared/attempt';
import type { GameName } from '../../../shared/games';
import type { DatedAnswers, PlayGain } from '../../../shared/learner';
import type { EvidenceByMistake } from '../../../shared/rules';
import type { Conduct } from '../../../shared/studies';
import type { Day, Held, Span, Totals, VisitFacts } from '../../../shared/term';
import {
  EXPIRY_INDEX,
  defineModel,
  mixed,
  nullable,
  oneOf,
  optional,
  unselected,
  type DocumentOf,
  type DocumentWith,
} from '../../base/database';
import { ApiError } from '../../base/http';

/** An answer that only a teacher can mark. */
export interface WrittenAnswer {
  /** Says nothing of the learner or the test. */
  id: string;
  sitting: string;
  index: number;
  met: Mark | null;
}

/** The items of each sitting, by its name. */
export type Forms = Record<FormName, Item[]> & Record<string, Item[]>;

export interface FirstMark {
  sitting: string;
  index: number;
  right: boolean;
}

/** What follows from the teacher's corrections of keys. */
export interface Corrected {
  /** The latest for each slot. */
  keys: Record<string, Pick<KeyCorrection, 'stamp' | 'changes'>>;
  /** Of each answer whose mark has ever changed. */
  firstMarks: FirstMark[];
  /** How many of them differ from the present marks. */
  changedMarks: number;
  /** The automatic scores by the marks that the answers first had. */
  firstScores: Record<FormName, number | null>;
}

/** `applied` is the last log entry that it includes. */
export type KeptTiming = Timing & { version: number; applied: number };

/** What research needs of a participant's log and answer keys, beyond the rest of the summary. */
export interface StudyNotes {
  conduct: Conduct;
  /** 1 for each right answer and 0 for each other, by slot. Null until the test is over. */
  marks: Record<'pre' | 'post', Record<string, number> | null>;
  /** By skill, the first answers in plain practice: 1 for each error and 0 for each other. */
  practice: Record<string, number[]>;
  /** In a study of several attempts: when the first test of this one ended. */
  preEndedAtMs?: number;
}

/**
 * An attempt's share of its learner's record, in parts: each week's play, each finished sitting, and plain practice.
 * A term has its visits' shares: one part for those that are settled, and one for each other, under its id.
 * A part is the JSON of its rows, which takes a quarter of their memory. `rowsIn` reads it.
 */
export type Share = Record<string, string>;

/**
 * Only in Practice. A learner has one `term`, which is graded and logs only the teacher's exceptions. Their work is in
 * a `visit` for each day and game, and in each `check-up`.
 */
export type AttemptKind = 'term' | 'visit' | 'check-up';

/** What follows from a term's visits. Read its time through `totalsOf`. */
export interface TermSummary {
  /** A digest of what it takes from the plan. Under another, it is made anew. */
  basis: string;
  /** The last day on which a visit was begun, and the visits of that day. Those of earlier days are `settled`. */
  latestDay: Day;
  latest: VisitFacts[];
  settled: Totals;
  /** By the first day of each week that has a visit: `formatLevels` for the plan's skills, after its last. */
  levels: Record<Day, string>;
  /** Over the settled days, so that no batch of moves pays for it. */
  gain: PlayGain | null;
}

/** More of a term's settled visits, which no batch of moves needs. */
export interface TermArchive {
  /** Their share of the record, week by week. */
  share: Share;
  earlier: Partial<Record<GameName, EarlierPlay>>;
  dated: DatedAnswers;
}

/** What follows from the log, kept so that no request replays it. */
const SUMMARY_FIELDS = {
  /** The last log entry that the summary includes. */
  applied: Number,
  /** The number of the last batch from a browser. */
  batches: Number,
  progress: mixed<Progress>(),
  /**
   * Automatic scores: shares of right first answers, explanations left out. Null until a test is over.
   * `graded` is what the grade uses: the best sitting of the post-test, with its marked explanations.
   */
  scores: mixed<Record<FormName | 'graded', number | null>>(),
  /** The same by skill. A teacher's own question may have a skill that the game does not name. */
  skills: mixed<Record<FormName, SkillScores | null>>(),
  /** The game's named mistakes, as the first answers to the tests show them. */
  testEvidence: mixed<EvidenceByMistake>(),
  explanations: mixed<WrittenAnswer[]>(),
  /** Only once a key of the attempt has been corrected. It holds keys. */
  corrected: optional(mixed<Corrected>()),
  /** The retention test's days count from here. */
  postEndedAt: nullable(Date),
  /** When the server last stored a batch from a browser. */
  seenAt: nullable(Date),
  /** When the learner last did something that can change a grade. */
  workedAt: nullable(Date),
  /** An older server's summary lacks it, so read it through `withLog`. */
  timing: optional(mixed<KeptTiming>()),
  share: optional(mixed<Share>()),
  /** The run, from 0, whose next answer follows a hint and so stays out of the share. */
  hintedRun: optional(nullable(Number)),
  /** Only for an attempt that began in a study. */
  studyNotes: optional(mixed<StudyNotes>()),
  /** For a visit or a check-up: when its learner was practising. */
  spans: optional(mixed<Span[]>()),
  /** And when they worked on the question that they have yet to answer. */
  held: optional(mixed<Held>()),
  /** The same two, for the time that has gone towards the collection. A lesson has them too. */
  collected: optional(mixed<{ spans: Span[]; held: Held }>()),
  term: optional(mixed<TermSummary>()),
};
export type Summary = DocumentWith<typeof SUMMARY_FIELDS>;
export const SUMMARY_KEYS = Object.keys(SUMMARY_FIELDS) as (keyof Summary)[];

export const Attempts = defineModel(
  'attempts',
  {
    _id: String,
    platform: String,
    course: String,
    /** Null for a preview, which is why no grade or statistic can find one. */
    activity: nullable(String),
    /** For an editor's preview: the activity whose questions may fuel it. */
    previewOf: optional(String),
    learner: String,
    kind: optional(oneOf<AttemptKind>()),
    game: oneOf<GameName>(),
    opening: mixed<Opening>(),
    /** Which of forms A and B is the pre-test, and which the post-test. */
    order: oneOf<FormOrder>(),
    /** The game's options that its tests ask about, and so its retakes. Without them they are on the whole game. */
    assigned: optional(mixed<unknown[]>()),
    /** The source of dice. Never sent to a browser. */
    secret: String,
    startedAt: Date,
    /** The demo's bots wrote its whole history at once, so the server's clock says nothing of their times. */
    simulated: optional(Boolean),
    /** The LMS's due date for this learner, as of their last launch. */
    dueAt: nullable(Date),
    expiresAt: optional(Date),
    /** They hold the answer keys. */
    forms: unselected(mixed<Forms>()),
    /** What features keep of an attempt, as JSON: one for the dashboard, and one for the research pages. */
    digest: unselected(String),
    studyDigest: unselected(String),
    /** What a visit adds to the learner's next at its game. */
    earlier: unselected(mixed<EarlierPlay>()),
    archive: unselected(mixed<TermArchive>()),
    /** How often a term has been projected. It changes with no entry in its log, so this decides between two writers. */
    projections: optional(Number),
    /** When the log will have rested long enough to be packed. */
    packAt: unselected(Date),
    ...SUMMARY_FIELDS,
  },
  [{ activity: 1, kind: 1, game: 1 }],
  [{ course: 1, learner: 1, kind: 1 }],
  [{ packAt: 1 }, { sparse: true }],
  EXPIRY_INDEX,
);
export type StoredAttempt = DocumentOf<typeof Attempts>;
export type Digests = Pick<StoredAttempt, 'digest' | 'studyDigest' | 'earlier' | 'archive'>;
export type Attempt = Omit<StoredAttempt, keyof Digests | 'forms' | 'packAt'>;

export const isVisit = ({ kind }: Pick<Attempt, 'kind'>): boolean => kind === 'visit' || kind === 'check-up';

/** Someone else's attempt gets the same answer as one that does not exist. */
export const noAttempt = (): ApiError => new ApiError(404, 'NO_ATTEMPT', 'You have no such attempt.');

/** With the keys that they were dealt with. To mark or show a question, use `formsOf`. */
export async function dealtFormsOf({ _id }: Pick<Attempt, '_id'>): Promise<Forms> {
  return (await Attempts.findById(_id, { forms: 1 }).orFail().lean()).forms!;
}

/** A retake, such as `post-2`, repeats the teacher's questions of its test. */
const formOf = (sitting: string): FormName => sitting.split('-')[0] as FormName;

export function correctedForms(dealt: Forms, corrected?: Pick<Corrected, 'keys'>): Forms {
  if (!corrected) return dealt;
  const sittings = Object.entries(dealt).map(([sitting, items]) => [
    sitting,
    items.map((item) => withChanges(item, corrected.keys[item.slot]?.changes[formOf(sitting)])),
  ]);
  return Object.fromEntries(sittings);
}

/** The attempt's questions, with the keys that its log has corrected. */
export async function formsOf(attempt: Pick<Attempt, '_id' | 'corrected'>): Promise<Forms> {
  return correctedForms(await dealtFormsOf(attempt), attempt.corrected);
}

/** The entries from `first` to `position`, stored in the log in the place of the last. `at` is that one's. */
export interface Pack extends Pick<LogEntry, 'attempt' | 'position' | 'at'> {
  first: number;
  packed: mongo.Binary;
}

export const PENDING_INDEX = { attempt: 1, pending: 1 } as const;

/**
 * Each entry is one append to an attempt's log: a browser's batch, what the server added after it, or both.
 * It also holds packs, so read it through `readLog`.
 */
export const Log = defineModel(
  'log',
  {
    attempt: String,
    /** Counts from 1 with no gap. The unique index on it decides between two writers. */
    position: Number,
    at: Date,
    batch: optional(Number),
    events: mixed<LearnerEvent[]>(),
    added: optional(mixed<ServerEvent[]>()),
    refused: optional(mixed<BatchReply['refused']>()),
    /** Set until the entry is projected. From this date on, any server takes it up. Nothing else ever changes. */
    pending: optional(Date),
    expiresAt: optional(Date),
  },
  [{ attempt: 1, position: 1 }, { unique: true }],
  [PENDING_INDEX, { partialFilterExpression: { pending: { $exists: true } } }],
  EXPIRY_INDEX,
);
export type LogEntry = DocumentOf<typeof Log> & { _id?: Types.ObjectId };

/** A batch that did not fit the log, most often because another tab had moved on. Kept, but never counted. */
export const SetAside = defineModel(
  'set_aside',
  {
    _id: String,
    attempt: String,
    at: Date,
    batch: Number,
    events: mixed<LearnerEvent[]>(),
    code: String,
    expiresAt: optional(Date),
  },
  [{ attempt: 1 }],
  EXPIRY_INDEX,
);
