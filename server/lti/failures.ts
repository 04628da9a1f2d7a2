import type { ErrorRequestHandler } from 'express';
import { toApiError } from '../http/errors';
import { html } from '../http/html';
import { sendNotice } from '../http/page';
import { log } from '../log';

const AGAIN = 'Go back to your course and open the activity again.';
const TELL = 'Please show this page to your teacher or your LMS administrator.';
const AGAIN_OR_TELL = `${AGAIN} If it happens again, show this page to your teacher or your LMS administrator.`;
const UNCHECKED = 'The message from your course could not be trusted';

/** Status, what happened, and what to do. */
const FAILURES = {
  NO_PAGE: [404, 'There is no page here', AGAIN],
  NOT_A_LAUNCH: [400, 'Playproof opens from your course', AGAIN_OR_TELL],
  UNKNOWN_PLATFORM: [400, 'Your school is not connected to Playproof yet', TELL],
  UNKNOWN_DEPLOYMENT: [401, 'This part of your school is not connected to Playproof yet', TELL],
  PLATFORM_REFUSED: [
    401,
    'Your course did not sign you in',
    `Sign in to your school’s site. ${AGAIN_OR_TELL}`,
  ],
  LOGIN_USED: [401, 'This link has been used, or has run out', AGAIN],
  OTHER_BROWSER: [
    401,
    'Your browser did not remember the start of this visit',
    `${AGAIN} If it happens again, open the activity in a new window, or allow cookies for this site.`,
  ],
  KEYS_UNREACHABLE: [502, 'Playproof could not reach your school’s site', AGAIN_OR_TELL],
  TOKEN_EXPIRED: [401, 'This link has run out', AGAIN_OR_TELL],
  WRONG_ISSUER: [401, UNCHECKED, AGAIN_OR_TELL],
  WRONG_AUDIENCE: [401, UNCHECKED, AGAIN_OR_TELL],
  WRONG_ALGORITHM: [401, UNCHECKED, AGAIN_OR_TELL],
  WRONG_SIGNATURE: [401, UNCHECKED, AGAIN_OR_TELL],
  WRONG_NONCE: [401, UNCHECKED, AGAIN_OR_TELL],
  WRONG_VERSION: [401, 'Your course uses a version of LTI that Playproof does not', TELL],
  BAD_TOKEN: [401, 'The message from your course is incomplete', AGAIN_OR_TELL],
  NO_USER: [
    401,
    'Please sign in first',
    `Playproof needs to know who is playing. Sign in to your school’s site. ${AGAIN}`,
  ],
  NOT_AN_EDITOR: [403, 'Only a teacher can add an activity', 'Go back to your course.'],
  BAD_LINK: [400, 'This link is not set up correctly', 'Please ask your teacher to open it and pick a game.'],
  NO_RESULT: [404, 'That result is not here', 'Go back to your course and open the activity itself.'],
  NO_INVITE: [
    403,
    'This registration link is not valid',
    'A link works once, within 7 days. Ask whoever runs Playproof for a new one: “playproof platform invite” makes it.',
  ],
  REGISTRATION_FAILED: [
    400,
    'Playproof could not be registered',
    'Nothing was saved, and the same link can be tried again.',
  ],
  SERVER_FAILED: [500, 'Playproof has a problem', `Wait a minute. ${AGAIN_OR_TELL}`],
} satisfies Record<string, [number, string, string]>;

export type FailureCode = keyof typeof FAILURES;

/** A failure that a person meets in a browser. `details` are for an administrator. */
export class LaunchError extends Error {
  readonly details: string[];

  constructor(
    readonly code: FailureCode,
    ...details: string[]
  ) {
    super(code);
    this.details = details;
  }
}

function toLaunchError(error: unknown): LaunchError {
  if (error instanceof LaunchError) return error;
  const { status, message } = toApiError(error);
  return new LaunchError(status < 500 ? 'NOT_A_LAUNCH' : 'SERVER_FAILED', message);
}

/** Everything outside `/api` fails through here, so a person never sees JSON or a stack. */
export const sendFailurePage: ErrorRequestHandler = (error, _request, response, _next) => {
  const { code, details } = toLaunchError(error);
  const [status, title, advice] = FAILURES[code];
  if (code !== 'NO_PAGE') log.warn({ code }, 'page refused');
  sendNotice(
    response.status(status),
    title,
    html`<p>${advice}</p>
      <section class="fine-print">
        <h2>For the administrator</h2>
        ${details.map((detail) => html`<p>${detail}</p>`)}
        <p>Code: <code>${code}</code></p>
      </section>`,
  );
};
