import { request } from '../shell/api';
import { RequestError } from '../shell/request-error';

/** A page's session ends long before the browser is signed out, and a reload brings a new one. */
export function renewIfEnded(error: unknown): Promise<never> {
  if (!(error instanceof RequestError && error.code === 'NO_SESSION')) return Promise.reject(error);
  location.reload();
  return new Promise(() => {});
}

/** Calls a route under `/api/research`. */
export function ask<Reply>(
  method: Parameters<typeof request>[0],
  path: string,
  body?: object,
): Promise<Reply> {
  return request<Reply>(method, `/research${path}`, body).catch(renewIfEnded);
}
