import type { RefusalDetail } from '@atrium/contracts';
import { ProblemError } from '@atrium/service';

export function refusalAsProblem({ status, code, reason, ...members }: RefusalDetail): ProblemError {
  return new ProblemError(status, code, reason, { members });
}
