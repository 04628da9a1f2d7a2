export { mixed, nullable, oneOf, optional, unselected, type DocumentOf, type DocumentWith } from './fields';
export { findAll } from './find-all';
export { gathered } from './gather';
export { idOf, randomId } from './ids';
export { EXPIRY_INDEX, defineModel, driverCollection, insertOnce, isDuplicateKey } from './model';
export {
  DatabaseAwayError,
  isDatabaseAway,
  isDatabasePresent,
  requireDatabase,
  watchPresence,
} from './presence';
export { repeat, type Stop } from './repeat';
export { SHARD_KEYS, shardCollections } from './shard';
export { sharedInserter, sharedReader } from './shared-commands';
export { Watcher, type Audience } from './watcher';
