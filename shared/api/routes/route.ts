import type { z } from 'zod';
import type { Role } from '../launch';

/** A server that is past its capacity refuses `low` first and `high` last. */
export type Priority = 'low' | 'normal' | 'high';

/** One route under `/api`. The server's guard, the OpenAPI document and the client's types are all made from it. */
export interface Route {
  /** The method's name in a generated client. */
  id: string;
  summary: string;
  roles: readonly Role[];
  /** Not for an API token: one that leaks must not be able to make other ways in. */
  pageOnly?: true;
  /** `normal` if left out. */
  priority?: Priority;
  /** Where the body, which is not checked yet, can make it less urgent than `priority`. */
  priorityOf?(body: unknown): Priority;
  /** A stream or a long poll. A server that is short of connections refuses these, whatever their priority. */
  heldOpen?: true;
  /** How many requests it counts as in the session's rate. */
  cost?: number;
  query?: z.ZodObject;
  /** JSON that fits a schema, or a file of any type. */
  body?: z.ZodType | 'file';
  /** The handler gets the file as an open temporary file, as it may be too large for memory. It needs `maxBytes`. */
  onDisk?: true;
  /** The handler gets the body unchecked, since only it can pick the narrower schema that applies. */
  handlerChecksBody?: true;
  /** For a body that may be larger than usual. */
  maxBytes?: number;
  /** Written `ofType<Reply>()`. Without it or `media`, the reply is `{}`. */
  reply?: OfType<unknown>;
  /** The media types of a file or a stream, which the handler writes itself. A stream holds one `reply` after another. */
  media?: string[];
  /** The reply's own headers, with what each holds. */
  headers?: Record<string, string>;
  /** Beside those that any route can give. */
  errors?: readonly `${number} ${string}`[];
}

export type Method = 'GET' | 'POST' | 'PUT' | 'DELETE';

/** By method and path, as in `GET /attempts/:id`. */
export type Routes = Record<`${Method} /${string}`, Route>;

export interface OfType<Type> {
  type?: Type;
}

/** Holds a type and no value. `npm run openapi` reads the type from the source. */
export const ofType = <Type>(): OfType<Type> => ({});

export const PLAYERS: readonly Role[] = ['learner', 'tester'];
export const EDITORS: readonly Role[] = ['teacher', 'designer'];
export const RESEARCHERS: readonly Role[] = ['researcher'];
/** Everyone who comes from a course. */
export const EVERYONE: readonly Role[] = [...PLAYERS, ...EDITORS, 'guest'];

/** The cost of a request that reads a file, calls the LMS, holds a connection or writes an export. */
export const HEAVY = 10;

/** The error of a route whose work can go to a worker, which has limits of time and memory. */
export const TOO_HEAVY = '422 TOO_HEAVY';

/** The errors of a route that needs the session's activity, with a game picked. */
export const NOT_READY = ['404 NO_ACTIVITY', '409 NOT_SET_UP'] as const;
