import { parseRetryAfterMs } from '@langchain/core/utils/async_caller';
import { statusOf } from '../platform/cause.js';

const PAUSE_MS = 500;
/** A person is waiting, and the fallback or the quick path can answer now. */
const LONGEST_PAUSE_MS = 10_000;

/** How long to wait before the one further try. Undefined where that would be of no use. */
export function pauseAfter(error: unknown): number | undefined {
  const status = statusOf(error);
  const { headers, code } = (error ?? {}) as { headers?: Headers | Record<string, string>; code?: unknown };
  const isPassing = status === undefined || status === 408 || status === 429 || status >= 500;
  if (!isPassing || code === 'insufficient_quota') return undefined;
  const pause = parseRetryAfterMs(new Headers(headers).get('retry-after')) ?? PAUSE_MS * (1 + Math.random());
  return pause <= LONGEST_PAUSE_MS ? pause : undefined;
}
