import { type Dialect, pieces, rule, STAND_IN_TOKENS } from './dialect.js';

interface Body {
  messages: {
    role: string;
    content?: unknown;
    tool_calls?: { function: { name: string; arguments: unknown } }[];
    tool_name?: string;
  }[];
  think?: boolean;
  tools?: unknown[];
  tool_choice?: unknown;
  options?: { num_ctx?: number };
}

const DEFAULT_CONTEXT = 4096;
const BYTES_PER_TOKEN = 4;

export const ollama: Dialect<Body> = {
  basePath: '',
  check({ url, body: { messages, tools, tool_choice, think, options } }) {
    rule(url.pathname === '/api/chat', `No such path: ${url.pathname}`);
    rule(tool_choice === undefined, 'There is no tool_choice');
    // The real one accepts both: it reasons for minutes, and the model cannot tell whose result it reads.
    rule(think === false, 'The model would reason first');
    const called = new Set(
      messages.flatMap(({ tool_calls: calls = [] }) => calls.map((call) => call.function.name)),
    );
    for (const { role, content, tool_calls: calls = [], tool_name: name = '' } of messages) {
      rule(role !== 'tool' || called.has(name), 'A result does not name its tool');
      rule(typeof content === 'string', 'Content must be a string');
      rule(
        calls.every((call) => typeof call.function.arguments === 'object'),
        'Arguments must be an object',
      );
    }
    // The real one says nothing, and drops the start of the conversation.
    const tokens = JSON.stringify([messages, tools]).length / BYTES_PER_TOKEN;
    rule(tokens <= (options?.num_ctx ?? DEFAULT_CONTEXT), 'The prompt would be cut');
  },
  answer(_request, { text, reasoning, calls, hang }, response) {
    const send = (message: object, end: object = { done: false }): boolean =>
      response.write(
        `${JSON.stringify({ model: 'scripted', message: { role: 'assistant', content: '', ...message }, ...end })}\n`,
      );
    response.setHeader('content-type', 'application/x-ndjson');
    if (reasoning) send({ thinking: reasoning });
    for (const content of pieces(text)) send({ content });
    if (hang) return;
    for (const { name, arguments: input = {} } of calls ?? [])
      send({ tool_calls: [{ function: { name, arguments: input } }] });
    send(
      {},
      {
        done: true,
        done_reason: 'stop',
        prompt_eval_count: STAND_IN_TOKENS.input,
        eval_count: STAND_IN_TOKENS.output,
      },
    );
    response.end();
  },
  errorBody: (error) => ({ error }),
};
