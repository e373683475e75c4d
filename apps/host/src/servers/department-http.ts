import { type Caller, CHANGED_HEADER, type Locale } from '@atrium/contracts';
import { ProblemError } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { FILE_TIMEOUT_MS } from './department-client.js';
import { messages } from './messages.js';
import { ServerRegistry } from './server-registry.js';
import { outcomeOfResponse, unlogged, type WriteIntent, WriteLog } from './write-log.js';

/** For a route that cannot go on without the server. */
export function serverDown(server: string, locale: Locale): ProblemError {
  return new ProblemError(503, 'server_down', messages.down({ server })(locale));
}

/** Requests to the routes that a department has beside MCP. Each gives undefined if the department does not answer. */
@Injectable()
export class DepartmentHttp {
  constructor(
    private readonly servers: ServerRegistry,
    private readonly writeLog: WriteLog,
  ) {}

  /** Give an `intent` if it may change something. */
  async fetch(
    server: string,
    caller: Caller | undefined,
    path: string,
    init?: RequestInit,
    intent?: WriteIntent,
  ): Promise<Response | undefined> {
    const logged = caller && intent ? await this.writeLog.open(server, caller, intent) : unlogged;
    return this.servers.callTracked(server, (client) =>
      logged(async () => client.fetch?.(caller, path, init), outcomeOfResponse),
    );
  }

  /** A POST that changes nothing, with its question as JSON. */
  query(
    server: string,
    caller: Caller,
    path: string,
    body: object,
    timeoutMs: number,
  ): Promise<Response | undefined> {
    return this.fetch(server, caller, path, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(timeoutMs),
    });
  }

  /** Few downloads change anything, and only the answer tells. Nobody has the file of one that does until it is logged. */
  async download(
    server: string,
    caller: Caller | undefined,
    path: string,
    intent: WriteIntent,
  ): Promise<Response | undefined> {
    const response = await this.fetch(server, caller, path, { signal: AbortSignal.timeout(FILE_TIMEOUT_MS) });
    if (caller && response?.headers.has(CHANGED_HEADER)) await this.writeLog.add(server, caller, intent);
    return response;
  }
}
