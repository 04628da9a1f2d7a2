export { playChance } from './chance';
export { firstMarkAt } from './corrections';
export { attemptId, isGradedIn, lessonAttempts, termAttempts, usualAttemptId } from './id';
export {
  clearPending,
  insertEntry,
  isPackedOver,
  overdueAttempts,
  readLog,
  removeEntriesBefore,
  removeEntry,
} from './log';
export {
  Attempts,
  Log,
  SetAside,
  correctedForms,
  dealtFormsOf,
  formsOf,
  isVisit,
  noAttempt,
  type Attempt,
  type Digests,
  type WrittenAnswer,
  type Forms,
  type LogEntry,
  type Share,
  type StoredAttempt,
  type StudyNotes,
  type Summary,
  type TermArchive,
  type TermSummary,
} from './model';
export { removePackedEntries, startPacking } from './packing';
export { readHead, recall, remember } from './recent';
export { courseRecords, observationsOf, otherAttempts, otherShares } from './records';
export {
  currentAttempts,
  firstSummary,
  replay,
  withEntry,
  withLog,
  withStoredLog,
  withoutSummary,
} from './replay';
export { byForm, markAt } from './results';
export { itemAskedBy, WEEKS_KEPT, partOf, partsOf, rowsIn, withWeeksPlay, SETTLED } from './share';
export {
  addSitting,
  insertAttempt,
  markSimulated,
  moveAttempt,
  moveAttempts,
  removeAttempts,
  setAside,
  setDueDate,
} from './store';
export { NO_NOTES } from './study-notes';
export { saveSummaries, type SummaryChange } from './summaries';
export { SUMMARY_VERSION, isTimed, timeEntry, timingAtOpening, type TimedAttempt } from './timing';
export { valuesOf } from './values';
