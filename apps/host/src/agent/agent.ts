import { AsyncLocalStorage } from 'node:async_hooks';
import type { ToolInfo } from '@atrium/contracts';
import type { ModelSettings } from '@atrium/service';
import { BaseCallbackHandler } from '@langchain/core/callbacks/base';
import {
  AIMessage,
  type BaseMessage,
  HumanMessage,
  SystemMessage,
  ToolMessage,
} from '@langchain/core/messages';
import { ChatOpenAI } from '@langchain/openai';
import { createAgent, createMiddleware } from 'langchain';
import type { Guard } from './guard.js';
import { type Exchange, exchangesOf, fitWindow, tokensIn } from './history.js';
import { type ModelCall, type ModelCalls, MOST_ROUNDS } from './model-calls.js';
import { CORRECTION } from './prompt.js';
import { readCalls } from './read-calls.js';
import type { Task } from './task.js';

export interface Job {
  task: Task;
  prompt: string;
  calls: ModelCalls;
  guard: Guard;
  streams: boolean;
  signal: AbortSignal;
}

interface Run extends Job {
  earlier: Exchange[];
  tools: Record<string, unknown>[];
  /** What the window leaves for the conversation. */
  tokens: number;
  asked: Map<string, ModelCall>;
}

const TOKENS_FOR_ANSWER = 700;
const TOKENS_PER_PHOTO = 1500;

/** Its presence makes the model stream. */
class TokenListener extends BaseCallbackHandler {
  readonly name = 'atrium-tokens';
  readonly lc_prefer_streaming = true;
  override awaitHandlers = true;

  constructor(private readonly guard: Guard) {
    super();
  }

  override handleLLMNewToken(token: string): void {
    this.guard.hear(token);
  }
}

/** One LangChain agent for everyone. Each person's tools and history are put in as the model is called. */
export class Agent {
  private readonly runs = new AsyncLocalStorage<Run>();
  private readonly invoke: (messages: BaseMessage[], job: Job) => Promise<unknown>;

  constructor(private readonly settings: ModelSettings) {
    const model = new ChatOpenAI({
      model: settings.name,
      // The client insists on a key, which a server of one's own may not need.
      apiKey: settings.apiKey ?? 'none',
      configuration: { baseURL: settings.url },
      maxRetries: 1,
    });
    const middleware = createMiddleware({
      name: 'Atrium',
      wrapModelCall: (request, handler) => {
        const run = this.current();
        return nextAnswer(run, request.messages, async (messages) =>
          handler({ ...request, tools: run.tools, messages }),
        );
      },
      wrapToolCall: async ({ toolCall: { id = '', name } }) => {
        const { calls, asked } = this.current();
        return new ToolMessage({
          tool_call_id: id,
          content: await calls.run(asked.get(id) ?? { name, arguments: undefined }),
        });
      },
    });
    const agent = createAgent({ model, tools: [], middleware: [middleware] });
    this.invoke = (messages, { signal, streams, guard }) =>
      agent.invoke(
        { messages },
        { signal, recursionLimit: 2 * MOST_ROUNDS + 5, callbacks: streams ? [new TokenListener(guard)] : [] },
      );
  }

  /** Throws if the model fails, or the job's signal aborts. */
  async run(job: Job): Promise<void> {
    const earlier = exchangesOf(job.task);
    const current = earlier.pop() ?? [];
    const tools = job.task.toolset.inChat.map(toFunction);
    const tokens =
      this.settings.contextTokens -
      TOKENS_FOR_ANSWER -
      TOKENS_PER_PHOTO * (job.task.attachments?.length ?? 0) -
      tokensIn(job.prompt + JSON.stringify(tools));
    await this.runs.run({ ...job, earlier, tools, tokens, asked: new Map() }, () =>
      this.invoke(current, job),
    );
  }

  private current(): Run {
    const run = this.runs.getStore();
    if (!run) throw new Error('The agent was called outside a turn');
    return run;
  }
}

async function nextAnswer(
  run: Run,
  current: Exchange,
  ask: (messages: BaseMessage[]) => Promise<AIMessage>,
): Promise<AIMessage> {
  const { calls, guard } = run;
  if (calls.isOver || calls.ranOut) return new AIMessage('');

  guard.beginAnswer();
  const answer = await ask([new SystemMessage(run.prompt), ...fitWindow(run.earlier, current, run.tokens)]);
  run.asked = readCalls(answer);
  if (guard.endAnswer(answer.text, run.asked.size > 0)) {
    return nextAnswer(run, [...current, new AIMessage(answer.text), new HumanMessage(CORRECTION)], ask);
  }
  if (run.asked.size > 0) calls.beginRound();
  const asked = [...run.asked].map(([id, call]) => ({ id, name: call.name, args: call.arguments ?? {} }));
  return new AIMessage({ content: answer.text, tool_calls: asked });
}

function toFunction({ name, description, inputSchema }: ToolInfo): Record<string, unknown> {
  return { type: 'function', function: { name, description, parameters: inputSchema } };
}
