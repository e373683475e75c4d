import { randomUUID } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import {
  checkNames,
  type Dialect,
  jsonOf,
  pieces,
  type Received,
  rule,
  type ScriptedReply,
  sendEvent,
  sendJson,
  STAND_IN_KEY,
  STAND_IN_TOKENS,
} from './dialect.js';
import { checkFunctions, errorBody, NAME } from './openai.js';

interface Item {
  type: string;
  id?: string;
  role?: string;
  content?: string | { type: string; text?: string; annotations?: [] }[];
  phase?: string;
  summary?: [];
  encrypted_content?: string;
  call_id?: string;
  name?: string;
  arguments?: string;
}

interface Body {
  model: string;
  input: Item[];
  tools?: { name: string; description?: string; parameters: unknown; strict?: boolean | null }[];
  include?: string[];
  store?: boolean;
  stream?: boolean;
}

const USAGE = {
  input_tokens: STAND_IN_TOKENS.input,
  input_tokens_details: { cached_tokens: STAND_IN_TOKENS.cached },
  output_tokens: STAND_IN_TOKENS.output,
  total_tokens: STAND_IN_TOKENS.input + STAND_IN_TOKENS.output,
};
const NOT_WITH_TOOLS = 'Function tools are not supported for this model here. Please use /v1/responses.';
const NO_DEPLOYMENT = 'The API deployment for this resource does not exist.';

/** Readable, so that a test can find it, and good only at the server that made it. */
const keyOf = ({ host }: URL): string => `sealed by ${host}: `;

/** OpenAI's own endpoint, with a model that reasons. */
export const openaiResponses: Dialect<Body> = {
  basePath: '/v1',
  check(request) {
    const { url, headers } = request;
    rule(url.pathname !== '/v1/chat/completions', NOT_WITH_TOOLS);
    rule(url.pathname === '/v1/responses', `No such path: ${url.pathname}`, 404);
    rule(headers.authorization === `Bearer ${STAND_IN_KEY}`, 'Wrong key', 401);
    checkBody(request);
  },
  answer,
  errorBody,
};

/** A deployment that only Azure's v1 endpoint serves. */
export const azure: Dialect<Body> = {
  ...openaiResponses,
  basePath: '',
  check(request) {
    const { url, headers, body } = request;
    rule(url.pathname !== '/openai/deployments/scripted/chat/completions', NOT_WITH_TOOLS);
    rule(url.pathname === '/openai/v1/responses', 'Resource not found', 404);
    rule(!/^\d/.test(url.searchParams.get('api-version') ?? ''), 'API version not supported');
    rule(headers['api-key'] === STAND_IN_KEY, 'Wrong api-key', 401);
    rule(body.model === 'scripted', NO_DEPLOYMENT, 404);
    checkBody(request);
  },
  errorBody: (message) => ({
    error: { message, code: message === NO_DEPLOYMENT ? 'DeploymentNotFound' : null },
  }),
};

function checkBody({ url, body: { input, tools = [], store } }: Received<Body>): void {
  // The real one accepts these two in silence.
  rule(store === false, 'The conversation would be stored');
  rule(
    tools.every(({ strict }) => strict === false),
    'Every optional argument would be filled in',
  );
  checkFunctions(tools);

  const open = new Set<string | undefined>();
  for (const [index, item] of input.entries()) {
    if (item.type === 'function_call_output') rule(open.delete(item.call_id), 'An output has no call');
    if (item.type === 'function_call') {
      open.add(item.call_id);
      checkNames([item.name ?? ''], NAME);
    }
    if (item.type === 'message') rule(item.content?.length, 'A message needs content');
    if (item.type !== 'reasoning') continue;
    rule(
      item.encrypted_content,
      `Item ${item.id} not found. Items are not persisted when store is false`,
      404,
    );
    rule(item.encrypted_content?.startsWith(keyOf(url)), 'The encrypted content could not be verified');
    rule(input[index + 1]?.id, `Item ${item.id} was provided without its required following item`);
  }
  rule(open.size === 0, 'A call and its output do not pair up');
}

function outputOf({ url, body }: Received<Body>, { reasoning, text, calls = [] }: ScriptedReply): Item[] {
  const isIncluded = body.include?.includes('reasoning.encrypted_content');
  const thought: Item = {
    type: 'reasoning',
    id: `rs_${randomUUID()}`,
    summary: [],
    encrypted_content: isIncluded ? keyOf(url) + reasoning : undefined,
  };
  const message: Item = {
    type: 'message',
    id: `msg_${randomUUID()}`,
    role: 'assistant',
    phase: calls.length > 0 ? 'commentary' : 'final_answer',
    content: [{ type: 'output_text', text, annotations: [] }],
  };
  return [
    ...(reasoning ? [thought] : []),
    ...(text ? [message] : []),
    ...calls.map(({ name, arguments: input }) => ({
      type: 'function_call',
      id: `fc_${randomUUID()}`,
      call_id: `call_${randomUUID().slice(0, 8)}`,
      name,
      arguments: jsonOf(input),
    })),
  ];
}

function answer(request: Received<Body>, reply: ScriptedReply, response: ServerResponse): void {
  const output = outputOf(request, reply);
  const head = { id: 'resp_scripted', object: 'response', model: 'scripted' };
  const whole = reply.breaksOff
    ? { ...head, status: 'failed', output: [], error: { code: 'server_error', message: 'Scripted failure' } }
    : { ...head, status: 'completed', output, usage: reply.uncounted ? undefined : USAGE };
  if (!request.body.stream) return reply.hang ? undefined : sendJson(response, whole);

  const send = (name: string, data: object): void =>
    sendEvent(response, { type: `response.${name}`, ...data }, `response.${name}`);
  send('created', { response: { ...head, status: 'in_progress', output: [] } });
  for (const [index, item] of output.entries()) {
    const place = { output_index: index, item_id: item.id, content_index: 0 };
    const empty = { content: [], arguments: '', encrypted_content: undefined };
    send('output_item.added', { ...place, item: { ...item, ...empty } });
    if (item.type === 'message')
      for (const delta of pieces(reply.text)) send('output_text.delta', { ...place, delta });
    for (const delta of pieces(item.arguments)) send('function_call_arguments.delta', { ...place, delta });
    send('output_item.done', { ...place, item });
  }
  if (reply.hang) return;
  send(whole.status, { response: whole });
  response.end();
}
