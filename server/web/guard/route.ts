import type { Request, RequestHandler, Response } from 'express';
import { SESSION_HEADER, type ListedRoute } from '../../../shared/api';
import { ApiError, compress, readBytes, readJson, sendJson, withUpload } from '../../base/http';
import { underWay } from '../../base/overload';
import type { Tool } from '../../base/tool';
import { PAGE_TOKEN_PREFIX } from '../../features/research';
import { acceptToken, bearerOf } from './accept';
import type { Handler } from './handler';
import { countRequest } from './rate';
import { shed, shedHeldOpen } from './shed';

function checkBody({ body: schema, handlerChecksBody }: ListedRoute, body: unknown): unknown {
  if (schema === 'file') return body ?? new Uint8Array();
  return handlerChecksBody ? (body ?? {}) : schema?.parse(body ?? {});
}

/**
 * The server's load, the session, its rate and its role are checked before a byte of the body is read. Then come the
 * load again, as the body may have been slow or may lower the priority, and the query and the body.
 */
export function guarded(tool: Tool, route: ListedRoute, handle: Handler): RequestHandler[] {
  const { admission } = tool;
  const { priority = 'normal' } = route;
  const guard: RequestHandler = async (request, response, next) => {
    if ((route.heldOpen && shedHeldOpen(admission, response)) || shed(admission, priority, response)) return;
    const token = bearerOf(request);
    const accepted = await acceptToken(tool, token);
    const { session, renewed } = accepted;
    await countRequest(session, route.cost ?? 1, response);
    if (!route.roles.includes(session.role))
      throw new ApiError(403, 'WRONG_ROLE', 'Your role in this course does not allow that.');
    if (route.pageOnly && !token.startsWith(PAGE_TOKEN_PREFIX))
      throw new ApiError(403, 'PAGE_ONLY', 'An API token cannot do that. Sign in at /research.');
    if (renewed) response.set(SESSION_HEADER, renewed);
    response.setHeader('Cache-Control', 'no-store').locals.accepted = accepted;
    next();
  };
  const answer = async (request: Request, response: Response): Promise<void> => {
    if (shed(admission, route.priorityOf?.(request.body) ?? priority, response)) return;
    const { session } = response.locals.accepted;
    const [query, body] = [route.query?.parse(request.query), checkBody(route, request.body)];
    const call = { tool, session, query, body, request, response, ...request.params };
    const reply = await underWay(admission, response, async () => handle(call as never));
    if (!route.media) sendJson(response, reply ?? {});
  };
  const upload: RequestHandler = (request, response) =>
    withUpload(request, route.maxBytes!, (body) => answer(Object.assign(request, { body }), response));
  if (route.onDisk) return [guard, upload];
  const read = (route.body === 'file' ? readBytes : readJson)(route.maxBytes);
  // A stream of events is never compressed, and would keep the middleware's state for as long as it is open.
  return route.media?.some((type) => type !== 'text/event-stream')
    ? [guard, read, compress, answer]
    : [guard, read, answer];
}
