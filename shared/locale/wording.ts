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
  /** "3, 4 or 5". */
  oneOf(items: readonly (string | number)[]): string;
  /** With the language's own decimal and thousands marks. */
  number(value: number): string;
}

export function wordingOf(locale: Locale): Wording {
  const tag = LANGUAGE_TAGS[locale];
  // Each of these loads its language's data, so it is made at first use.
  let rules: Intl.PluralRules | undefined;
  let numbers: Intl.NumberFormat | undefined;
  const list = (type: Intl.ListFormatType): Wording['allOf'] => {
    let format: Intl.ListFormat | undefined;
    return (items) => (format ??= new Intl.ListFormat(tag, { type })).format(items.map(String));
  };
  const plural: Wording['plural'] = (count, one, other) =>
    (rules ??= new Intl.PluralRules(tag)).select(count) === 'one' ? one : other;
  return {
    plural,
    counted: (count, one, other) => `${count} ${plural(count, one, other)}`,
    allOf: list('conjunction'),
    oneOf: list('disjunction'),
    number: (value) => (numbers ??= new Intl.NumberFormat(tag)).format(value),
  };
}
