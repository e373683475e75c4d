import { CHANNEL_HEADER, type Locale } from '@atrium/contracts';
import type { z } from 'zod';
import { currentLocale } from '../language/locale.js';
import { currentSession, endSession } from '../session/session-store.js';
import { ApiError, ConnectionError } from './api-error.js';

export interface RequestOptions {
  method?: 'GET' | 'POST' | 'PATCH' | 'DELETE';
  /** A `Blob` is sent as its bytes, anything else as JSON. */
  body?: object;
  headers?: Record<string, string>;
  accept?: string;
  /** Of the answer. By default the page's. */
  locale?: Locale;
  signal?: AbortSignal;
  /** A 401 then says nothing about the current session. */
  anonymous?: boolean;
}

export async function request(path: string, options: RequestOptions = {}): Promise<Response> {
  const { body, method = body ? 'POST' : 'GET', accept = 'application/json', signal } = options;
  const session = options.anonymous ? null : currentSession();
  const headers = new Headers({
    ...options.headers,
    accept,
    'accept-language': options.locale ?? currentLocale(),
    [CHANNEL_HEADER]: 'web',
  });
  if (body)
    headers.set('content-type', body instanceof Blob ? 'application/octet-stream' : 'application/json');
  const payload = body instanceof Blob ? body : body && JSON.stringify(body);

  const response = await fetch(path, { method, headers, signal, body: payload }).catch((cause: unknown) => {
    throw new ConnectionError(`${method} ${path} got no answer`, { cause });
  });
  if (response.ok) return response;
  // A late answer to an earlier session must not end the present one.
  if (response.status === 401 && session && session === currentSession()) endSession({ expired: true });
  throw new ApiError(await response.json().catch(() => undefined), response.status);
}

export async function requestJson<T>(
  path: string,
  schema: z.ZodType<T>,
  options?: RequestOptions,
): Promise<T> {
  const response = await request(path, options);
  return schema.parse(await response.json());
}
