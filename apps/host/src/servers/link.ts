import type { Caller } from '@atrium/contracts';
import type {
  CallToolRequest,
  CallToolResult,
  McpError,
  Request,
  Result,
  Tool,
} from '@modelcontextprotocol/sdk/types.js';

/** A way to one server's tools. Its methods throw if the server gives no answer. */
export interface Link {
  list(caller: Caller): Promise<Tool[]>;
  call(caller: Caller, params: CallToolRequest['params'], timeoutMs?: number): Promise<CallToolResult>;
  /** For resources, prompts and completions. A server that says no has answered, so that is returned. */
  ask?(caller: Caller, request: Request): Promise<Result | McpError>;
  fetch?(caller: Caller | undefined, path: string, init?: RequestInit): Promise<Response>;
}
