export const en = {
  close: 'Close',
  erase: 'Erase',
  ok: 'OK',
  numberPad: 'Number pad',
  readAloud: 'Read aloud',
  loading: 'Loading…',
  waitingForConnection: 'Waiting for the connection…',
  cannotOpen: 'This cannot be opened now',
  /** The server words its refusals in English. Another language words them by their codes. */
  refusal: ({ message }: { code: string; message: string }): string => message,
  /** A voice skips these signs, or names their shapes. */
  spokenSigns: { '+': 'plus', '−': 'minus', '×': 'times', '÷': 'divided by', '=': 'equals', ' ?': 'what' },
};
