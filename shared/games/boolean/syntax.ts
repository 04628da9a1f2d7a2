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

export function describeFault(tokens: readonly string[], { code, at }: Fault): string {
  const [before, token] = [tokens[at - 1], tokens[at]];
  switch (code) {
    case 'no-value':
      return before
        ? `${token} cannot come straight after ${before}. A value is missing between them.`
        : `A line cannot start with ${token}. It needs a value before it.`;
    case 'no-joiner':
      return `${token} cannot come straight after ${before}. They need AND or OR between them.`;
    case 'unfinished':
      return token ? `A line cannot end with ${token}. It needs a value after it.` : 'The line is empty.';
    case 'unopened':
      return 'This bracket closes, but none is open.';
    case 'unclosed':
      return 'This bracket opens, but never closes.';
    case 'second-equals':
      return 'There is an = already. A second one needs brackets of its own.';
    case 'unknown':
      return `${token} is not a block.`;
  }
}
