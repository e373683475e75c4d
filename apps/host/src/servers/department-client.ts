import { AsyncLocalStorage } from 'node:async_hooks';
import { type Caller, type Locale, problemSchema } from '@atrium/contracts';
import { type TokenIssuer, traceHeaders } from '@atrium/service';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import {
  type CallToolRequest,
  type CallToolResult,
  CallToolResultSchema,
  ErrorCode,
  ListToolsResultSchema,
  McpError,
  type Request,
  type Result,
  ResultSchema,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import type { z } from 'zod';
import { claimsOf } from '../identity/sign-ins/restrictions.js';
import { readJson } from '../platform/http/read-json.js';
import type { ServerClient } from './server-client.js';
import { invalidCall } from './tool-reply.js';

export const CALL_TIMEOUT_MS = 10_000;
/** A server may need OCR to read a file, or convert one to show it. */
export const FILE_TIMEOUT_MS = 30_000;
const LIST_TIMEOUT_MS = 5000;
const MOST_PAGES = 50;
/** The SDK raises these by itself, when no answer comes. */
const SILENCE: number[] = [ErrorCode.RequestTimeout, ErrorCode.ConnectionClosed];

/** A server that answers so is up, and has done nothing. Its other 4xx say that it is set up wrongly. */
const BAD_REQUEST = [400, 413];

class Rejected extends Error {
  override name = 'Rejected';
}

function tracedHeaders(given: RequestInit['headers']): Headers {
  const headers = new Headers(given);
  for (const [name, value] of Object.entries(traceHeaders() ?? {})) headers.set(name, value);
  return headers;
}

/** The SDK's own error would lose the problem's code, which tells a busy server from one that is down. */
async function notServed(response: Response): Promise<Error> {
  const problem = await readJson(response, problemSchema);
  if (BAD_REQUEST.includes(response.status)) return new Rejected(problem?.detail ?? response.statusText);
  return Object.assign(new Error('Not served'), { status: response.status, code: problem?.code });
}

/** One MCP client for a server, shared by everyone. Each request carries the token of the person it is for. */
export class DepartmentClient implements ServerClient {
  private readonly current = new AsyncLocalStorage<{ token: string; timeout: number; locale: Locale }>();
  private client: Promise<Client> | undefined;

  constructor(
    private readonly name: string,
    private readonly url: string,
    private readonly issuer: TokenIssuer,
  ) {}

  async list(caller: Caller): Promise<Tool[]> {
    const tools: Tool[] = [];
    let cursor: string | undefined;
    for (let pages = 0; pages === 0 || (cursor !== undefined && pages < MOST_PAGES); pages++) {
      const request = { method: 'tools/list', params: { cursor } };
      // What a sign-in does not open yet is listed, so that its refusal can say what to do.
      const page = await this.request(
        { ...caller, signIn: undefined },
        request,
        ListToolsResultSchema,
        LIST_TIMEOUT_MS,
      );
      tools.push(...page.tools);
      cursor = page.nextCursor;
    }
    return tools;
  }

  async call(
    caller: Caller,
    params: CallToolRequest['params'],
    timeoutMs: number = CALL_TIMEOUT_MS,
  ): Promise<CallToolResult> {
    try {
      return await this.request(caller, { method: 'tools/call', params }, CallToolResultSchema, timeoutMs);
    } catch (error) {
      if (error instanceof Rejected) return invalidCall(error.message);
      // A server that does not know the tool has answered, and has done nothing.
      if (!(error instanceof McpError && error.code === (ErrorCode.InvalidParams as number))) throw error;
      return { isError: true, content: [{ type: 'text', text: error.message }] };
    }
  }

  ask(caller: Caller, request: Request): Promise<Result | McpError> {
    return this.request(caller, request, ResultSchema, LIST_TIMEOUT_MS).catch((error: unknown) => {
      if (error instanceof Rejected) return new McpError(ErrorCode.InvalidParams, error.message);
      if (error instanceof McpError && !SILENCE.includes(error.code)) return error;
      throw error;
    });
  }

  /** For bytes, which travel beside MCP. With no caller the request has no token. */
  async fetch(caller: Caller | undefined, path: string, init: RequestInit = {}): Promise<Response> {
    const headers = tracedHeaders(init.headers);
    if (caller)
      headers.set('authorization', `Bearer ${await this.issuer.tokenFor(claimsOf(caller), this.name)}`);
    return fetch(new URL(path, this.url), {
      ...init,
      headers,
      redirect: 'error',
      // With no window and no redirects, fetch keeps no copy of a streamed body.
      window: null,
      signal: init.signal ?? AbortSignal.timeout(CALL_TIMEOUT_MS),
    });
  }

  private async request<Value>(
    caller: Caller,
    request: Request,
    schema: z.ZodType<Value>,
    timeout: number,
  ): Promise<Value> {
    const token = await this.issuer.tokenFor(claimsOf(caller), this.name);
    return this.current.run({ token, timeout, locale: caller.locale }, async () =>
      (await (this.client ??= this.connect())).request(request, schema, { timeout }),
    );
  }

  /** Departments keep no sessions, so a client that has once connected outlasts their restarts. */
  private async connect(): Promise<Client> {
    const client = new Client({ name: 'atrium-host', version: '1' });
    const transport = new StreamableHTTPClientTransport(new URL(this.url), {
      fetch: async (url, init) => {
        const headers = tracedHeaders(init?.headers);
        const { token, timeout = 0, locale = 'en' } = this.current.getStore() ?? {};
        headers.set('authorization', `Bearer ${token}`);
        headers.set('accept-language', locale);
        // The SDK gives up on a request that times out, but would leave its socket open.
        const response = await fetch(url, {
          ...init,
          headers,
          redirect: 'error',
          signal: AbortSignal.timeout(Math.max(timeout, CALL_TIMEOUT_MS)),
        });
        if (response.status >= 500 || BAD_REQUEST.includes(response.status)) throw await notServed(response);
        return response;
      },
    });
    try {
      await client.connect(transport, { timeout: LIST_TIMEOUT_MS });
      return client;
    } catch (error) {
      this.client = undefined;
      throw error;
    }
  }
}
