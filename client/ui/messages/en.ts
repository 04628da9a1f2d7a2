export const en = {
  close: 'Close',
  erase: 'Erase',
  ok: 'OK',
  numberPad: 'Number pad',
  readAloud: 'Read aloud',
  letterKeys: 'Letter and number keys are shortcuts',
  loading: 'Loading…',
  waitingForConnection: 'Waiting for the connection…',
  cannotOpen: 'This cannot be opened now',
  /** A voice skips these signs, or names their shapes. */
  spokenSigns: { '+': 'plus', '−': 'minus', '×': 'times', '÷': 'divided by', '=': 'equals', ' ?': 'what' },
};
