import type { Response } from 'express';
import type { ErrorReply, Priority } from '../../../shared/api';
import { hasRoomFor, overloaded, sendJson } from '../../base/http';
import { RETRY_AFTER_S, type Admission } from '../../base/overload';

const { status, code, message } = overloaded('Playproof is very busy. Try again soon.');

/** It throws nothing, as that would cost far more. */
function refuse(priority: Priority, response: Response): true {
  response.status(status).setHeader('Retry-After', RETRY_AFTER_S[priority]);
  sendJson(response, { code, message } satisfies ErrorReply);
  return true;
}

/** Answers 503 if the server is too busy, and says whether it did. */
export const shed = (admission: Admission, priority: Priority, response: Response): boolean =>
  admission.refuses(priority) && refuse(priority, response);

/** The same for a reply that would stay open, if the connections that are left are needed for moves. */
export function shedHeldOpen(admission: Admission, response: Response): boolean {
  if (hasRoomFor('held open')) return false;
  admission.countRefusal('low');
  return refuse('low', response);
}
