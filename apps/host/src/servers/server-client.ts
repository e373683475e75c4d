import type { Caller } from '@atrium/contracts';
import type {
  CallToolRequest,
  CallToolResult,
  McpError,
  Request,
  Result,
  Tool,
} from '@modelcontextprotocol/sdk/types.js';
import { codeOf, statusOf } from '../platform/cause.js';

/** A way to one server's tools. Its methods throw if the server gives no answer. */
export interface ServerClient {
  list(caller: Caller): Promise<Tool[]>;
  call(caller: Caller, params: CallToolRequest['params'], timeoutMs?: number): Promise<CallToolResult>;
  /** For resources, prompts and completions. A server that says no has answered, so that is returned. */
  ask?(caller: Caller, request: Request): Promise<Result | McpError>;
  fetch?(caller: Caller | undefined, path: string, init?: RequestInit): Promise<Response>;
}

/** How `fetch` tells of a connection that was reset, or closed by the other side. */
const CUT_OFF = new Set<unknown>(['ECONNRESET', 'UND_ERR_SOCKET']);

/** When one replica dies in mid-call, another can answer at once. */
export function retryOnceIfCut<Value>(attempt: () => Promise<Value>): Promise<Value> {
  return attempt().catch((error: unknown) => {
    if (statusOf(error) === 502 || (error instanceof Error && CUT_OFF.has(codeOf(error.cause))))
      return attempt();
    throw error;
  });
}
