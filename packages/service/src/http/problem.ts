import { STATUS_CODES } from 'node:http';
import type { Locale, Problem } from '@atrium/contracts';
import { isDatabaseUnavailable, isDiskFull } from '@atrium/database';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { Log } from '../log.js';
import { requestLocale } from './locale.js';
import { messages } from './messages.js';

/** What every 503 asks of its caller. */
export const RETRY_AFTER_SECONDS = 2;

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

function asProblemError(error: unknown, log: Log, locale: Locale): ProblemError {
  if (error instanceof ProblemError) return error;
  if (isDiskFull(error)) {
    log.privateFault(error);
    return new ProblemError(507, 'disk_full', messages.diskFull()(locale));
  }
  if (isDatabaseUnavailable(error)) {
    log.privateFault(error);
    return new ProblemError(503, 'database_unavailable', messages.databaseUnavailable()(locale));
  }
  const status = clientErrorStatus(error);
  if (status) {
    const code = (STATUS_CODES[status] ?? 'Bad Request').toLowerCase().replaceAll(' ', '_');
    return new ProblemError(status, code, (error as Error).message);
  }
  const faultId = log.fault(error);
  return new ProblemError(500, 'fault', `Something went wrong (${faultId}).`, { members: { faultId } });
}

/** A surprise is logged, and shows only its id. */
export function toProblem(error: unknown, log: Log, locale: Locale = 'en'): Problem {
  const { status, code, message, extra } = asProblemError(error, log, locale);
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
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const problem = toProblem(error, this.log, requestLocale(reply.request));
    if (problem.status === 503) void reply.header('retry-after', RETRY_AFTER_SECONDS);
    void reply
      .status(problem.status)
      .headers((error instanceof ProblemError && error.extra.headers) || {})
      .type('application/problem+json')
      .send(problem);
  }
}
