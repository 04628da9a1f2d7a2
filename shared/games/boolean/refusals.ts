import type { Locale } from '../../locale';
import { refuse, type Refusal } from '../../rules';
import { messages } from './messages';
import { lessonOf, type BooleanState } from './state';

type Code = 'over' | 'nothing-to-confirm' | 'off-board' | 'too-far' | 'not-this-line';

function reasonFor(state: BooleanState, code: Code, locale: Locale): string {
  const { refusals } = messages[locale];
  switch (code) {
    case 'over':
      return refusals.over;
    case 'nothing-to-confirm':
      return refusals.nothingToConfirm;
    case 'off-board':
      return refusals.offBoard(state.level.size);
    case 'too-far':
      return refusals.tooFar(state.level.size - 1);
    case 'not-this-line':
      return refusals.notThisLine(lessonOf(state)!.line);
  }
}

export const refusalIn = (state: BooleanState, code: Code): Refusal =>
  refuse(code, reasonFor(state, code, 'en'));

/** Why `play` refused a move in that state, in the learner's language. */
export const describeRefusal = (state: BooleanState, { refused, reason }: Refusal, locale: Locale): string =>
  reasonFor(state, refused as Code, locale) ?? reason;
