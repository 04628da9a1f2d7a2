/** A request that failed. `status` is 0 if no answer came. The message is in the page's language. */
export class RequestError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
  ) {
    super(message);
  }

  /** Whether the same request may succeed later. */
  get passing(): boolean {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

const LONGEST_WAIT_MS = 5000;

/** The pause after so many failures in a row. It varies, so that a class does not return all at once. */
export function retryWaitMs(failures: number): number {
  return Math.min(LONGEST_WAIT_MS, 250 * 2 ** failures) * (0.75 + Math.random() / 2);
}
