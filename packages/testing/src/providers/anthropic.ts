import { createHash, randomUUID } from 'node:crypto';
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

interface Block {
  type: string;
  text?: string;
  thinking?: string;
  signature?: string;
  id?: string;
  name?: string;
  input?: object | string;
  tool_use_id?: string;
}

interface Body {
  max_tokens?: number;
  stream?: boolean;
  system?: string | Block[];
  tools?: { name: string; input_schema: unknown }[];
  messages: { role: string; content: string | Block[] }[];
}

const NAME = /^[\w-]{1,128}$/;

const blocksOf = (content: string | Block[]): Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;

/** Binds thinking to all that came before its message, apart from the cache's breakpoints. */
function sign(thinking: string | undefined, { tools, system = [], messages }: Body, before: number): string {
  const earlier = messages.slice(0, before).map(({ role, content }) => [role, blocksOf(content)]);
  const signed = JSON.stringify([thinking, tools, blocksOf(system), earlier], (key, value: unknown) => {
    if (key === 'cache_control') return undefined;
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(Object.entries(value).toSorted(([a], [b]) => a.localeCompare(b)));
  });
  return createHash('sha256').update(signed).digest('base64');
}

export const anthropic: Dialect<Body> = {
  basePath: '',
  check({ url, headers, body }) {
    rule(url.pathname === '/v1/messages', `No such path: ${url.pathname}`);
    const key = headers['x-api-key'] ?? headers.authorization?.replace('Bearer ', '');
    rule(key === STAND_IN_KEY && headers['anthropic-version'], 'Wrong key or no version');
    rule(body.max_tokens, 'max_tokens is required');
    rule(JSON.stringify(body).split('"cache_control"').length <= 5, 'At most 4 cache breakpoints');
    const tools = body.tools ?? [];
    checkDeclarations(
      tools.map(({ name, input_schema }) => [name, input_schema]),
      NAME,
      Infinity,
    );
    const properties = tools.flatMap(({ input_schema }) =>
      Object.keys(nodesOf(input_schema)[0]?.properties ?? {}),
    );
    rule(
      properties.every((key) => /^[\w.-]{1,64}$/.test(key)),
      'A property key does not match the pattern',
    );
    rule(
      blocksOf(body.system ?? []).every(({ text }) => text?.trim()),
      'system: text content blocks must be non-empty',
    );
    checkMessages(body);
  },
  answer,
  errorBody: (message, status) => ({
    type: 'error',
    error: { type: status === 529 ? 'overloaded_error' : 'api_error', message },
  }),
};

function checkMessages(body: Body): void {
  const { messages } = body;
  rule(
    messages[0]?.role === 'user' && messages.at(-1)?.role === 'user',
    'The user must speak first and last',
  );
  let open: (string | undefined)[] = [];
  for (const [index, { role, content }] of messages.entries()) {
    const blocks = blocksOf(content);
    const ofType = (wanted: string): Block[] => blocks.filter(({ type }) => type === wanted);
    rule(['user', 'assistant'].includes(role) && blocks.length > 0, 'A message needs a role and content');
    rule(
      ofType('text').every(({ text }) => text?.trim()),
      'Text blocks must not be empty',
    );
    rule(
      ofType('thinking').every(({ thinking, signature }) => signature === sign(thinking, body, index)),
      'Invalid `signature` in `thinking` block',
    );
    const answered = ofType('tool_result').map(({ tool_use_id: id }) => id);
    rule(
      answered.length === open.length && answered.every((id) => open.includes(id)),
      'Each tool_use needs its tool_result in the next message',
    );
    checkNames(
      ofType('tool_use').map(({ name = '' }) => name),
      NAME,
    );
    open = ofType('tool_use').map(({ id }) => id);
  }
}

function answer({ body }: Received<Body>, reply: ScriptedReply, response: ServerResponse): void {
  const { text, reasoning, calls = [] } = reply;
  const content: Block[] = [
    ...(reasoning
      ? [{ type: 'thinking', thinking: reasoning, signature: sign(reasoning, body, body.messages.length) }]
      : []),
    ...(text ? [{ type: 'text', text }] : []),
    ...calls.map(({ name, arguments: input = {} }) => ({
      type: 'tool_use',
      id: `toolu_${randomUUID()}`,
      name,
      input,
    })),
  ];
  const { input, cached, output } = STAND_IN_TOKENS;
  const usage = { input_tokens: input - cached, cache_read_input_tokens: cached, output_tokens: output };
  const head = { id: 'msg_scripted', type: 'message', role: 'assistant', model: 'scripted' };
  const stop = { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn' };
  if (!body.stream) return reply.hang ? undefined : sendJson(response, { ...head, ...stop, content, usage });

  const send = (type: string, data: object): void => sendEvent(response, { type, ...data }, type);
  send('message_start', { message: { ...head, content: [], usage: { ...usage, output_tokens: 0 } } });
  for (const [index, block] of content.entries()) {
    const [empty, deltas] = inPieces(block);
    send('content_block_start', { index, content_block: { ...block, ...empty } });
    for (const delta of deltas) send('content_block_delta', { index, delta });
    send('content_block_stop', { index });
  }
  if (reply.hang) return;
  send('message_delta', { delta: stop, usage: { output_tokens: output } });
  send('message_stop', {});
  response.end();
}

function inPieces({ type, text, thinking, signature, input }: Block): [empty: object, deltas: object[]] {
  if (type === 'text')
    return [{ text: '' }, pieces(text).map((part) => ({ type: 'text_delta', text: part }))];
  if (type === 'tool_use')
    return [
      { input: {} },
      pieces(jsonOf(input)).map((part) => ({ type: 'input_json_delta', partial_json: part })),
    ];
  const thoughts = pieces(thinking).map((part) => ({ type: 'thinking_delta', thinking: part }));
  return [{ thinking: '', signature: '' }, [...thoughts, { type: 'signature_delta', signature }]];
}
