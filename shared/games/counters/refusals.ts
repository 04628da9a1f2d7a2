import type { Locale } from '../../locale';
import { refuse, type Refusal } from '../../rules';
import { messages } from './messages';
import type { Messages } from './messages/en';
import type { CountersState } from './state';

type Code = keyof Messages['refusals'] | 'not-equal';

function reasonFor({ sum, counter }: CountersState, code: Code, locale: Locale): string {
  const { notEqual, refusals } = messages[locale];
  return code === 'not-equal' ? notEqual(sum, counter) : refusals[code];
}

export const refusalIn = (state: CountersState, code: Code): Refusal =>
  refuse(code, reasonFor(state, code, 'en'));

/** Why `play` refused a move in that state, in the learner's language. */
export const describeRefusal = (state: CountersState, { refused, reason }: Refusal, locale: Locale): string =>
  reasonFor(state, refused as Code, locale) ?? reason;
