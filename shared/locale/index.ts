export { LOCALES, parseLocale } from './locales';
export type { Catalogue, Locale } from './locales';
export { LANGUAGE_TAGS, wordingOf } from './wording';
