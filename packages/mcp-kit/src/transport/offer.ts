import type { Caller } from '@atrium/contracts';
import { isDatabaseUnavailable } from '@atrium/database';
import { type Log, toProblem } from '@atrium/service';
import {
  type CallToolRequest,
  CallToolRequestParamsSchema,
  type CallToolResult,
  type CompleteRequest,
  CompleteRequestParamsSchema,
  type CompleteResult,
  ErrorCode,
  type GetPromptRequest,
  GetPromptRequestParamsSchema,
  type GetPromptResult,
  McpError,
  type Prompt,
  ReadResourceRequestParamsSchema,
  type ReadResourceResult,
  type Resource,
  type ResourceTemplate,
  type Result,
  type Tool,
} from '@modelcontextprotocol/sdk/types.js';
import { z } from 'zod';
import { Refusal } from '../authoring/refusal.js';
import { messages } from '../messages.js';
import { TRY_LATER } from '../calls/call.js';

type Awaitable<Value> = Value | Promise<Value>;

/** What one MCP endpoint serves, whatever the revision and the transport. */
export interface Offer {
  name: string;
  listTools(caller: Caller): Awaitable<Tool[]>;
  callTool(caller: Caller, params: CallToolRequest['params']): Promise<CallToolResult>;
  listResources(caller: Caller): Awaitable<Resource[]>;
  listTemplates(caller: Caller): Awaitable<ResourceTemplate[]>;
  readResource(caller: Caller, uri: string): Promise<ReadResourceResult>;
  listPrompts(caller: Caller): Awaitable<Prompt[]>;
  getPrompt(caller: Caller, params: GetPromptRequest['params']): Promise<GetPromptResult>;
  complete(caller: Caller, params: CompleteRequest['params']): Promise<CompleteResult>;
}

export const CAPABILITIES = { tools: {}, resources: {}, prompts: {}, completions: {} };

export const serverInfo = ({ name }: Offer): { name: string; version: string } => ({ name, version: '1' });

export type Method = (offer: Offer, caller: Caller, params: unknown) => Awaitable<Result>;

export function method<Params>(
  schema: z.ZodType<Params>,
  run: (offer: Offer, caller: Caller, params: Params) => Awaitable<Result>,
): Method {
  return (offer, caller, params) => {
    const { data, error } = schema.safeParse(params ?? {});
    if (error) throw new McpError(ErrorCode.InvalidParams, z.prettifyError(error).slice(0, 300));
    return run(offer, caller, data);
  };
}

// Each list is one page, so no cursor was ever given out.
const onePage = z.object({ cursor: z.undefined({ error: 'Unknown cursor' }).or(z.null()).optional() });

const listing = (key: string, list: (offer: Offer, caller: Caller) => Awaitable<object[]>): Method =>
  method(onePage, async (offer, caller) => ({ [key]: await list(offer, caller) }));

/** The methods that every revision has. */
export const METHODS = {
  'tools/list': listing('tools', (offer, caller) => offer.listTools(caller)),
  'tools/call': method(CallToolRequestParamsSchema, (offer, caller, params) =>
    offer.callTool(caller, params),
  ),
  'resources/list': listing('resources', (offer, caller) => offer.listResources(caller)),
  'resources/templates/list': listing('resourceTemplates', (offer, caller) => offer.listTemplates(caller)),
  'resources/read': method(ReadResourceRequestParamsSchema, (offer, caller, { uri }) =>
    offer.readResource(caller, uri),
  ),
  'prompts/list': listing('prompts', (offer, caller) => offer.listPrompts(caller)),
  'prompts/get': method(GetPromptRequestParamsSchema, (offer, caller, params) =>
    offer.getPrompt(caller, params),
  ),
  'completion/complete': method(CompleteRequestParamsSchema, (offer, caller, params) =>
    offer.complete(caller, params),
  ),
} satisfies Record<string, Method>;

export interface RpcError {
  code: number;
  message: string;
  data?: unknown;
}

/** A surprise is logged, and shows only its id. */
export function toRpcError(error: unknown, { locale }: Caller, log: Log): RpcError {
  if (error instanceof McpError) {
    // Each client puts this prefix back.
    return { code: error.code, message: error.message.replace(/^MCP error -?\d+: /, ''), data: error.data };
  }
  if (error instanceof Refusal)
    return { code: ErrorCode.InvalidParams, message: error.detail(locale).reason };
  if (isDatabaseUnavailable(error))
    return { code: ErrorCode.InternalError, message: toProblem(error, log, locale).detail, data: TRY_LATER };
  return { code: ErrorCode.InternalError, message: messages.fault({ id: log.fault(error) })(locale) };
}
