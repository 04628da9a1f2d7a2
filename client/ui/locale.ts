import { parseLocale, type Locale } from '../../shared/locale';

/** The page's language. The server writes it on `<html>`, so it is known before any module runs. */
export const locale: Locale = parseLocale(globalThis.document?.documentElement.lang);
