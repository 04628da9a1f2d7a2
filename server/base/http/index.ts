export { isBuilt, prefetchTags, sendGameScript } from './assets';
export { createBaseApp, sendIcon } from './base-app';
export { readBytes, readForm, readJson } from './body';
export { hasRoomFor } from './connections';
export { cookieOf } from './cookies';
export {
  ApiError,
  describeIssues,
  overloaded,
  sendApiError,
  toApiError,
  tooLarge,
  unreadable,
} from './errors';
export { Html, hiddenFields, html, jsonBlock } from './html';
export { sendNotice, sendPage, type Page } from './page';
export { freePort, isListening, listen, onHeldOpen } from './ports';
export { onClose, pollNews, streamNews, type Feed } from './push';
export { compress, cutOffIfStalled, sendJson } from './reply';
export { tune } from './tuning';
export { readUpload, withUpload } from './upload';
