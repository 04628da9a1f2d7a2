import type { Locale } from '../../locale';
import { messages } from './messages';
import { isJoiner, isValue } from './tokens';

export interface Fault {
  code: 'no-value' | 'no-joiner' | 'unfinished' | 'unopened' | 'unclosed' | 'second-equals' | 'unknown';
  /** The index of the block at fault. */
  at: number;
}

/** The first thing, reading from the start, that keeps a line from being an expression. Null if it is one. */
export function findFault(tokens: readonly string[]): Fault | null {
  let wantsValue = true;
  let hasEquals = false;
  const open: { at: number; hadEquals: boolean }[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at];
    if (isValue(token) || token === 'NOT' || token === '(') {
      if (!wantsValue) return { code: 'no-joiner', at };
      wantsValue = !isValue(token);
      if (token === '(') {
        open.push({ at, hadEquals: hasEquals });
        hasEquals = false;
      }
    } else if (token === ')') {
      const opened = open.pop();
      if (!opened) return { code: 'unopened', at };
      if (wantsValue) return { code: 'no-value', at };
      hasEquals = opened.hadEquals;
    } else if (isJoiner(token)) {
      if (wantsValue) return { code: 'no-value', at };
      if (token === '=' && hasEquals) return { code: 'second-equals', at };
      hasEquals ||= token === '=';
      wantsValue = true;
    } else {
      return { code: 'unknown', at };
    }
  }
  if (wantsValue) return { code: 'unfinished', at: tokens.length - 1 };
  return open[0] ? { code: 'unclosed', at: open[0].at } : null;
}

export function describeFault(tokens: readonly string[], { code, at }: Fault, locale: Locale = 'en'): string {
  const [before, token] = [tokens[at - 1], tokens[at]!];
  const { faults } = messages[locale];
  switch (code) {
    case 'no-value':
      return before ? faults.noValue(token, before) : faults.badStart(token);
    case 'no-joiner':
      return faults.noJoiner(token, before!);
    case 'unfinished':
      return token ? faults.unfinished(token) : faults.empty;
    case 'second-equals':
      return faults.secondEquals;
    case 'unknown':
      return faults.unknown(token);
    default:
      return faults[code];
  }
}
