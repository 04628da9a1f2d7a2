export { practiceSheet } from './practice';
export * from './protocol';
export { gradedForStudy, settingsOfCondition } from './settings';
