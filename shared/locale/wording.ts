import type { Catalogue, Locale } from './locales';

/** The project's English is British: no comma before "and", and the day before the month. */
export const LANGUAGE_TAGS: Catalogue<string> = { en: 'en-GB', es: 'es' };

/** What a catalogue's functions need of their language's grammar. */
export interface Wording {
  /** `plural(2, 'move', 'moves')` is "moves". */
  plural(count: number, one: string, other: string): string;
  /** `counted(2, 'move', 'moves')` is "2 moves". */
  counted(count: number, one: string, other: string): string;
  /** "3, 4 and 5". */
  allOf(items: readonly (string | number)[]): string;
}

export function wordingOf(locale: Locale): Wording {
  const tag = LANGUAGE_TAGS[locale];
  // Each of these loads its language's data, so it is made at first use.
  let rules: Intl.PluralRules | undefined;
  let lists: Intl.ListFormat | undefined;
  const plural: Wording['plural'] = (count, one, other) =>
    (rules ??= new Intl.PluralRules(tag)).select(count) === 'one' ? one : other;
  return {
    plural,
    counted: (count, one, other) => `${count} ${plural(count, one, other)}`,
    allOf: (items) => (lists ??= new Intl.ListFormat(tag)).format(items.map(String)),
  };
}
