import type { RefusalDetail } from '@atrium/contracts';
import { ProblemError } from '@atrium/service';

export function refusalAsProblem({ status, code, reason, ...members }: RefusalDetail): ProblemError {
  return new ProblemError(status, code, reason, { members });
}

export function rateLimited(seconds: number, detail: string): ProblemError {
  return new ProblemError(429, 'rate_limited', detail, { headers: { 'retry-after': String(seconds) } });
}
