import type { Locale } from '../../locale';
import type { Line } from './board';
import { messages } from './messages';
import type { Token } from './tokens';

/** As in "row 3", for the middle of a sentence. */
export const lineName = (line: Line, locale: Locale = 'en'): string => messages[locale].line(line);

/** Words for a screen reader or the device's voice. */
export const speakLine = (tokens: readonly Token[], locale: Locale = 'en'): string =>
  tokens.map((token) => messages[locale].spoken[token]).join(' ');
