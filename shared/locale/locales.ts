export const LOCALES = ['en', 'es'] as const;
export type Locale = (typeof LOCALES)[number];

/** The same messages in every language. English gives the type, so a missing message does not compile. */
export type Catalogue<Messages> = Record<Locale, Messages>;

/** The language of a tag such as `es-MX` (Canvas) or `es_mx` (Moodle). Any other is English. */
export function parseLocale(tag: string | null | undefined): Locale {
  const language = tag?.toLowerCase().split(/[-_]/)[0];
  return LOCALES.find((locale) => locale === language) ?? 'en';
}
