import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { type LoopbackServer, serveOnLoopback } from './loopback.js';

export interface ModelMessage {
  role: string;
  content: unknown;
  tool_calls?: { id: string }[];
  tool_call_id?: string;
}

export interface ModelRequest {
  messages: ModelMessage[];
  tools?: { function: { name: string } }[];
  stream?: boolean;
}

export interface ScriptedReply {
  text?: string;
  /** Arguments given as a string are sent as they are, so they may be broken. */
  calls?: { name: string; arguments?: object | string }[];
  /** An HTTP error in place of an answer. */
  status?: number;
  /** Sends its text, if streaming, and then nothing more. */
  hang?: boolean;
}

export type ScriptStep = ScriptedReply | ((request: ModelRequest) => ScriptedReply);

const CHUNK_LENGTH = 7;

/** A chat-completions server on loopback. Like OpenAI's, it refuses a history with an unanswered tool call. */
export class ScriptedModel {
  readonly requests: ModelRequest[] = [];
  private steps: ScriptStep[] = [];
  private server: LoopbackServer | undefined;

  static async start(): Promise<ScriptedModel> {
    const model = new ScriptedModel();
    model.server = await serveOnLoopback((request, response) => void model.answer(request, response));
    return model;
  }

  /** The settings that point a host at this model. */
  get env(): NodeJS.ProcessEnv {
    return { ATRIUM_MODEL: 'openai:scripted', ATRIUM_MODEL_URL: `${this.server?.url}/v1` };
  }

  /** Sets the next replies, of which the last repeats, and forgets the requests so far. */
  script(...steps: ScriptStep[]): void {
    this.steps = steps;
    this.requests.length = 0;
  }

  async stop(): Promise<void> {
    await this.server?.close();
  }

  private async answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const request = (await json(incoming).catch(() => undefined)) as ModelRequest | undefined;
    if (!request) return;
    this.requests.push(request);
    if (!pairsEveryCall(request.messages))
      return fail(response, 400, 'A tool call and its result do not pair up');

    const step = (this.steps.length > 1 ? this.steps.shift() : this.steps[0]) ?? { status: 500 };
    const reply = typeof step === 'function' ? step(request) : step;
    if (reply.status) return fail(response, reply.status, 'Scripted failure');
    if (request.stream) return stream(response, reply);
    if (reply.hang) return;

    const message = { role: 'assistant', content: reply.text ?? null, tool_calls: toolCalls(reply) };
    response.setHeader('content-type', 'application/json');
    response.end(completion('chat.completion', { message, finish_reason: finishReason(reply) }));
  }
}

function pairsEveryCall(messages: ModelMessage[]): boolean {
  let open = new Set<string | undefined>();
  for (const message of messages) {
    if (message.role === 'tool' ? !open.delete(message.tool_call_id) : open.size > 0) return false;
    if (message.tool_calls) open = new Set(message.tool_calls.map(({ id }) => id));
  }
  return open.size === 0;
}

function toolCalls({
  calls,
}: ScriptedReply): { id: string; type: string; function: Record<string, string> }[] | undefined {
  return calls?.map(({ name, arguments: input = {} }) => ({
    id: `call_${randomUUID().slice(0, 8)}`,
    type: 'function',
    function: { name, arguments: typeof input === 'string' ? input : JSON.stringify(input) },
  }));
}

const finishReason = (reply: ScriptedReply): string => (reply.calls ? 'tool_calls' : 'stop');

const pieces = (text: string = ''): string[] => text.match(new RegExp(`.{1,${CHUNK_LENGTH}}`, 'gsu')) ?? [];

function completion(object: string, choice: object): string {
  return JSON.stringify({
    id: 'scripted',
    object,
    created: 0,
    model: 'scripted',
    choices: [{ index: 0, ...choice }],
  });
}

function stream(response: ServerResponse, reply: ScriptedReply): void {
  const send = (delta: object, finish_reason: string | null = null): boolean =>
    response.write(`data: ${completion('chat.completion.chunk', { delta, finish_reason })}\n\n`);
  response.setHeader('content-type', 'text/event-stream');
  send({ role: 'assistant', content: '' });
  for (const content of pieces(reply.text)) send({ content });
  if (reply.hang) return;

  for (const [index, call] of (toolCalls(reply) ?? []).entries()) {
    send({ tool_calls: [{ index, ...call, function: { name: call.function.name, arguments: '' } }] });
    for (const part of pieces(call.function.arguments))
      send({ tool_calls: [{ index, function: { arguments: part } }] });
  }
  send({}, finishReason(reply));
  response.end('data: [DONE]\n\n');
}

function fail(response: ServerResponse, status: number, message: string): void {
  response
    .writeHead(status, { 'content-type': 'application/json' })
    .end(JSON.stringify({ error: { message } }));
}
