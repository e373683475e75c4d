import { randomUUID } from 'node:crypto';
import { isDatabaseUnavailable, isDiskFull } from '@atrium/database';
import type { LoggerService } from '@nestjs/common';
import { type DestinationStream, type Logger, pino } from 'pino';
import { sinks } from './telemetry/observe.js';

type Fields = Record<string, string | number | boolean | undefined>;

/** Prisma prints a refused call's arguments, which may hold a message, above the line that says what is wrong. */
function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.name === 'PrismaClientValidationError'
    ? (error.message.trim().split('\n').at(-1) ?? '')
    : error.message;
}

/** JSON lines. Callers pass ids and counts, never a message's text, a tool's data or a token. */
export class Log {
  private readonly logger: Logger;

  constructor(app: string, level: string, destination?: DestinationStream) {
    this.logger = pino(
      {
        level,
        base: { app },
        timestamp: pino.stdTimeFunctions.isoTime,
        mixin() {
          const span = sinks.tracing?.current();
          return span ? { trace_id: span.traceId, span_id: span.spanId } : {};
        },
        formatters: { level: (label) => ({ level: label }) },
      },
      destination,
    );
  }

  info(message: string, fields: Fields = {}): void {
    this.logger.info(fields, message);
  }

  warn(message: string, fields: Fields = {}): void {
    this.logger.warn(fields, message);
  }

  /** Logs a surprise and returns its id, which is all that a caller may be told. */
  fault(error: unknown, fields: Fields = {}): string {
    return this.logFault(error, { ...fields, cause: causeOf(error) });
  }

  /** For work on private data, where an error's message might quote a value. */
  privateFault(error: unknown, fields: Fields = {}): string {
    return this.logFault(error, fields);
  }

  private logFault(error: unknown, fields: Fields): string {
    const faultId = randomUUID();
    sinks.metrics?.faults.inc();
    const { name, stack = '', message } = error instanceof Error ? error : new Error();
    // An outage is no surprise, and its stack says nothing.
    if (isDatabaseUnavailable(error)) {
      const outage = isDiskFull(error) ? 'the disk is full' : 'the database is busy or cannot be reached';
      this.warn(outage, { ...fields, faultId, error: name });
      return faultId;
    }
    const frames = stack.replace(message, '').match(/^\s+at .+/gm) ?? [];
    this.logger.error(
      { ...fields, faultId, error: name, stack: frames.map((frame) => frame.trim()) },
      'fault',
    );
    return faultId;
  }

  /** Nest's notes on each route and module would drown everything else, so they are debug lines. */
  forNest(): LoggerService {
    return {
      log: (message: unknown) => this.logger.debug(String(message)),
      warn: (message: unknown) => this.logger.warn(String(message)),
      error: (message: unknown) => this.logger.error(String(message)),
    };
  }
}
