import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelRequest } from '@atrium/testing';
import { ECHO } from '../kit/tools.js';
import { serve } from '../serve.js';
import { ANSWER, STREAM_MS } from './model.js';

// The tests' stand-in checks each request against a provider's rules, which would cost more than a turn does.

const HEAD = { id: 'bench', created: 0, model: 'bench' };
const usage = { prompt_tokens: 100, completion_tokens: 20, total_tokens: 120 };

/** At once: a call, and after its result the answer. */
function completion({ messages, tools }: ModelRequest): object {
  // The stock adapter puts the server's name in front, and Atrium leaves tools out when there are many.
  const tool = tools?.find(({ function: { name } }) => name.endsWith(ECHO.name));
  const call = { name: tool?.function.name ?? ECHO.name, arguments: JSON.stringify(ECHO.arguments) };
  const hasResult = messages.at(-1)?.role === 'tool';
  const said = hasResult
    ? { content: ANSWER }
    : { content: null, tool_calls: [{ id: randomUUID(), type: 'function', function: call }] };
  const choice = {
    index: 0,
    message: { role: 'assistant', ...said },
    finish_reason: hasResult ? 'stop' : 'tool_calls',
  };
  return { ...HEAD, id: randomUUID(), object: 'chat.completion', choices: [choice], usage };
}

serve(async (body, response) => {
  const request = body as ModelRequest;
  if (!request.stream)
    return response.setHeader('content-type', 'application/json').end(JSON.stringify(completion(request)));

  response.setHeader('content-type', 'text/event-stream');
  const send = (chunk: object): boolean =>
    response.write(`data: ${JSON.stringify({ ...HEAD, object: 'chat.completion.chunk', ...chunk })}\n\n`);
  const words = ANSWER.split(/(?= )/);
  const start = performance.now();
  for (const [index, content] of words.entries()) {
    await sleep(Math.max(0, start + (STREAM_MS * (index + 1)) / words.length - performance.now()));
    send({ choices: [{ index: 0, delta: { role: 'assistant', content }, finish_reason: null }] });
  }
  send({ choices: [{ index: 0, delta: {}, finish_reason: 'stop' }], usage });
  return response.end('data: [DONE]\n\n');
});
