import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import {
  checkDeclarations,
  checkNames,
  type Dialect,
  jsonOf,
  nodesOf,
  pieces,
  type Received,
  rule,
  type ScriptedReply,
  sendEvent,
  sendJson,
  STAND_IN_KEY,
  STAND_IN_TOKENS,
} from './dialect.js';

export interface ModelMessage {
  role: string;
  content: unknown;
  tool_calls?: { id: string; function: { name: string } }[];
  tool_call_id?: string;
}

export interface ModelRequest {
  messages: ModelMessage[];
  tools?: { function: { name: string; description?: string; parameters?: unknown } }[];
  stream?: boolean;
  stream_options?: { include_usage?: boolean };
}

export const NAME = /^[\w-]{1,64}$/;
const USAGE = {
  prompt_tokens: STAND_IN_TOKENS.input,
  prompt_tokens_details: { cached_tokens: STAND_IN_TOKENS.cached },
  completion_tokens: STAND_IN_TOKENS.output,
  total_tokens: STAND_IN_TOKENS.input + STAND_IN_TOKENS.output,
};

export const errorBody = (message: string): object => ({ error: { message } });

/** Chat completions: OpenAI's rules, together with those of llama.cpp's server. */
export const openai: Dialect<ModelRequest> = {
  basePath: '/v1',
  check({ url, body }) {
    rule(url.pathname === '/v1/chat/completions', `No such path: ${url.pathname}`, 404);
    checkBody(body);
    rule(JSON.stringify(body.tools ?? []).length < 100_000, 'The grammar is too large');
    for (const node of (body.tools ?? []).flatMap((tool) => nodesOf(tool.function.parameters))) {
      rule(typeof node.pattern !== 'string' || /^\^.*\$$/.test(node.pattern), 'A pattern must be anchored');
      rule(!node.$ref && !(Number(node.maxLength) >= 2000), 'The grammar cannot be built');
      rule(!node.properties || !(node.anyOf ?? node.oneOf), 'Properties cannot stand beside a union');
    }
  },
  answer,
  errorBody,
};

/** An Azure resource in a region that has no Responses API. */
export const azureCompletions: Dialect<ModelRequest> = {
  ...openai,
  basePath: '',
  check({ url, headers, body }) {
    rule(url.pathname === '/openai/deployments/scripted/chat/completions', 'Resource not found', 404);
    rule(url.searchParams.get('api-version'), 'api-version is required');
    rule(headers['api-key'] === STAND_IN_KEY, 'Wrong api-key');
    for (const tool of body.tools ?? [])
      rule((tool.function.description ?? '').length <= 1024, 'Description too long');
    checkBody(body);
  },
};

export function checkFunctions(functions: { name: string; parameters?: unknown }[]): void {
  const declared = functions.map(({ name, parameters }): [string, unknown] => [name, parameters]);
  checkDeclarations(declared, NAME, 128);
  for (const node of declared.flatMap(([, schema]) => nodesOf(schema)))
    rule(node.type !== 'array' || node.items, 'An array needs items');
}

function checkBody({ messages, tools }: ModelRequest): void {
  rule(tools?.length !== 0, 'tools must not be empty');
  checkFunctions((tools ?? []).map((tool) => tool.function));

  let open = new Set<string | undefined>();
  for (const { role, tool_call_id: id, tool_calls: calls } of [...messages, { role: 'end', content: '' }]) {
    rule(role === 'tool' ? open.delete(id) : open.size === 0, 'A tool call and its result do not pair up');
    if (calls) open = new Set(calls.map((call) => call.id));
    checkNames(
      (calls ?? []).map((call) => call.function.name),
      NAME,
    );
  }
}

function answer({ body }: Received<ModelRequest>, reply: ScriptedReply, response: ServerResponse): void {
  const calls = reply.calls?.map(({ name, arguments: input }) => ({
    id: `call_${randomUUID().slice(0, 8)}`,
    type: 'function',
    function: { name, arguments: jsonOf(input) },
  }));
  const finish = calls ? 'tool_calls' : 'stop';
  const usage = reply.uncounted ? undefined : USAGE;
  const head = { id: 'scripted', created: 0, model: 'scripted' };
  if (!body.stream) {
    const message = {
      role: 'assistant',
      content: reply.text ?? null,
      reasoning_content: reply.reasoning,
      tool_calls: calls,
    };
    const choices = [{ index: 0, message, finish_reason: finish }];
    if (!reply.hang) sendJson(response, { ...head, object: 'chat.completion', choices, usage });
    return;
  }

  const chunk = { ...head, object: 'chat.completion.chunk' };
  const send = (delta: object, finish_reason: string | null = null): void =>
    sendEvent(response, { ...chunk, choices: [{ index: 0, delta, finish_reason }] });
  send({ role: 'assistant', content: '', reasoning_content: reply.reasoning });
  for (const content of pieces(reply.text)) send({ content });
  if (reply.hang) return;
  for (const [index, call] of (calls ?? []).entries()) {
    send({ tool_calls: [{ index, ...call, function: { name: call.function.name, arguments: '' } }] });
    for (const part of pieces(call.function.arguments))
      send({ tool_calls: [{ index, function: { arguments: part } }] });
  }
  send({}, finish);
  if (body.stream_options?.include_usage) sendEvent(response, { ...chunk, choices: [], usage });
  response.end('data: [DONE]\n\n');
}
