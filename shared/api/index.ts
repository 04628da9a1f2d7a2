export type * from './attempt';
export { batchSchema } from './batch';
export type { Batch } from './batch';
export type * from './dashboard';
export type * from './launch';
export { SESSION_HEADER } from './protocol';
export type { ErrorReply } from './protocol';
export { MAX_TITLE_LENGTH, deepLinkSchema, previewSchema, resendSchema, settingsSchema } from './settings';
