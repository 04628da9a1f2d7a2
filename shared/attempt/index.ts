export { FlowError, applyEvent, firstProgress } from './apply';
export type { Applied, Rulebook } from './apply';
export type * from './events';
export { gradeOf } from './grade';
export type { Grade } from './grade';
export { allRuns, rulebookOf, stepOf } from './progress';
export type { ActivitySettings, Grading, Progress, Run, Step } from './progress';
export { MAX_COMMENT_LENGTH, MAX_EVENTS_PER_BATCH, MAX_ELAPSED_MS } from './limits';
