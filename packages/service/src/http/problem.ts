import { STATUS_CODES } from 'node:http';
import type { Problem } from '@atrium/contracts';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Log } from '../log.js';

/** An error that the caller is meant to read. */
export class ProblemError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly extra: { members?: object; headers?: Record<string, string> } = {},
  ) {
    super(detail);
  }
}

/** Nest and Fastify refuse unknown routes and broken or oversized bodies with errors of their own. */
function clientErrorStatus(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  const isFastifys = 'code' in error && String(error.code).startsWith('FST_') && 'statusCode' in error;
  const status =
    error instanceof HttpException ? error.getStatus() : isFastifys ? Number(error.statusCode) : 500;
  return status < 500 ? status : undefined;
}

function asProblemError(error: unknown, log: Log): ProblemError {
  if (error instanceof ProblemError) return error;
  const status = clientErrorStatus(error);
  if (status) {
    const code = (STATUS_CODES[status] ?? 'Bad Request').toLowerCase().replaceAll(' ', '_');
    return new ProblemError(status, code, (error as Error).message);
  }
  const faultId = log.fault(error);
  return new ProblemError(500, 'fault', `Something went wrong (${faultId}).`, { members: { faultId } });
}

/** A surprise is logged, and shows only its id. */
export function toProblem(error: unknown, log: Log): Problem {
  const { status, code, message, extra } = asProblemError(error, log);
  return {
    ...extra.members,
    type: 'about:blank',
    title: STATUS_CODES[status] ?? '',
    status,
    code,
    detail: message,
  };
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const problem = toProblem(error, this.log);
    void host
      .switchToHttp()
      .getResponse<FastifyReply>()
      .status(problem.status)
      .headers((error instanceof ProblemError && error.extra.headers) || {})
      .type('application/problem+json')
      .send(problem);
  }
}
