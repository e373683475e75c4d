import type { Caller } from '@atrium/contracts';
import type { CallToolRequest, CallToolResult, Tool } from '@modelcontextprotocol/sdk/types.js';

/** A way to one server's tools. Its methods throw if the server gives no answer. */
export interface Link {
  list(caller: Caller): Promise<Tool[]>;
  call(caller: Caller, params: CallToolRequest['params']): Promise<CallToolResult>;
  fetch?(caller: Caller | undefined, path: string, init?: RequestInit): Promise<Response>;
}
