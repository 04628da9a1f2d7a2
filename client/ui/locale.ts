import { parseLocale, type Catalogue, type Locale } from '../../shared/locale';

/** The page's language. The server writes it on `<html>`, so it is known before any module runs. */
export const locale: Locale = parseLocale(globalThis.document?.documentElement.lang);

export const inPageLanguage = <Messages>(catalogue: Catalogue<Messages>): Messages => catalogue[locale];
