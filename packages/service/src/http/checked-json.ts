import type { Locale } from '@atrium/contracts';
import type { FastifyRequest } from 'fastify';
import { jsonProblem } from '../json-limits.js';
import { requestLocale } from './locale.js';
import { ProblemError } from './problem.js';

/** The 400 for JSON that is past the limits. */
export function jsonRefusal(value: unknown, locale: Locale): ProblemError | undefined {
  const problem = jsonProblem(value);
  return problem && new ProblemError(400, 'invalid_request', problem(locale));
}

/** A hook for every route, ahead of anything that walks the body. */
export function checkBody(
  request: FastifyRequest,
  _reply: unknown,
  done: (refusal?: ProblemError) => void,
): void {
  done(request.body ? jsonRefusal(request.body, requestLocale(request)) : undefined);
}
