import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import type { ModelSettings } from '@atrium/service';
import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import {
  AIMessage,
  type AIMessageChunk,
  type BaseMessage,
  HumanMessage,
  ToolMessage,
} from '@langchain/core/messages';
import type { ChatResult } from '@langchain/core/outputs';
import { Command } from '@langchain/langgraph';
import { createAgent, createMiddleware } from 'langchain';
import { Narrowing } from '../catalog-search/narrowing.js';
import { CATALOG_SEARCH } from '../catalog-search/search-tools.js';
import type { Consultation } from '../models/consultation.js';
import type { ModelCall, Question } from '../models/engine.js';
import { tokensIn } from '../models/tokens.js';
import { portableName } from '../models/tool-spec.js';
import type { Guard } from './guard.js';
import { type Exchange, exchangesOf, fitWindow } from './history.js';
import { type ModelCalls, MOST_ROUNDS } from './model-calls.js';
import { CORRECTION, RULES } from './prompt.js';
import type { Task } from './task.js';

export interface Job {
  task: Task;
  situation: string;
  models: Consultation;
  calls: ModelCalls;
  guard: Guard;
  streams: boolean;
  signal: AbortSignal;
}

interface Run extends Job {
  earlier: Exchange[];
  narrowing: Narrowing;
  asked: Map<string, ModelCall>;
}

const MOST_CALLS_AT_ONCE = 12;
const TOKENS_FOR_ANSWER = 700;
const TOKENS_PER_PHOTO = 1500;

const runs = new AsyncLocalStorage<Run>();

function currentRun(): Run {
  const run = runs.getStore();
  if (!run) throw new Error('The agent was called outside a turn');
  return run;
}

/** What the agent sees of the turn's models. Each person's tools and history are put in here. */
class TurnModel extends BaseChatModel {
  _llmType(): string {
    return 'atrium';
  }

  override bindTools(): this {
    return this;
  }

  /** Past LangChain's callbacks and cache, which the provider's own client has once more. */
  override invoke(messages: BaseMessage[]): Promise<AIMessageChunk> {
    return nextAnswer(currentRun(), messages) as Promise<AIMessageChunk>;
  }

  async _generate(messages: BaseMessage[]): Promise<ChatResult> {
    return { generations: [{ text: '', message: await this.invoke(messages) }] };
  }
}

const middleware = createMiddleware({
  name: 'Atrium',
  wrapToolCall: async ({ toolCall: { id = '', name } }) => {
    const { calls, asked, narrowing } = currentRun();
    const call = asked.get(id) ?? { name, arguments: undefined };
    if (name === CATALOG_SEARCH && typeof call.arguments?.query === 'string')
      narrowing.widen(call.arguments.query);
    return new ToolMessage({ tool_call_id: id, content: await calls.run(call) });
  },
});

/** One for everyone. With `v1` a round's calls run at once in one step of the graph, not in a step each. */
const agent = createAgent({ model: new TurnModel({}), tools: [], middleware: [middleware], version: 'v1' });

/** Throws if the models fail, or the job's signal aborts. */
export async function runAgent(job: Job): Promise<void> {
  const earlier = exchangesOf(job.task);
  const messages = earlier.pop() ?? [];
  const run: Run = { ...job, earlier, narrowing: new Narrowing(job.task), asked: new Map() };
  // Each step of the graph is costly, so it is entered only once there is a call, and at the step that makes it.
  const opening = await nextAnswer(run, messages);
  if (!opening.tool_calls?.length) return;
  const start = new Command({ update: { messages: [...messages, opening] }, goto: 'tools' });
  await runs.run(run, () =>
    // The models watch the signal themselves, so that what a stopped turn has used is still counted.
    agent.invoke(start, { recursionLimit: 2 * MOST_ROUNDS + 5 }),
  );
}

async function nextAnswer(run: Run, current: Exchange): Promise<AIMessage> {
  const { calls, guard, models, signal } = run;
  signal.throwIfAborted();
  if (calls.isOver || calls.ranOut) return new AIMessage('');

  const answer = await models.ask((settings) => {
    guard.beginAnswer();
    return questionFor(run, current, settings);
  });
  // Models repeat ids, so each call gets a new one.
  const made = answer.calls.slice(0, MOST_CALLS_AT_ONCE);
  run.asked = new Map(made.map((call) => [`call_${randomUUID().slice(0, 18)}`, call]));
  if (guard.endAnswer(answer.text, made.length > 0))
    return nextAnswer(run, [...current, new AIMessage(answer.text), new HumanMessage(CORRECTION)]);
  if (made.length > 0) calls.beginRound();
  return new AIMessage({
    content: answer.text,
    tool_calls: [...run.asked].map(([id, call]) => ({
      id,
      name: portableName(call.name),
      args: call.arguments ?? {},
    })),
    additional_kwargs: answer.sealed,
  });
}

function questionFor(run: Run, current: Exchange, settings: ModelSettings): Question {
  const { task, situation, guard, signal } = run;
  const tools = run.narrowing.toolsFor(settings);
  const room =
    settings.contextTokens -
    TOKENS_FOR_ANSWER -
    TOKENS_PER_PHOTO * (task.attachments?.length ?? 0) -
    tokensIn(RULES + situation) -
    tools.reduce((sum, { tokens }) => sum + tokens, 0);
  return {
    rules: RULES,
    situation,
    tools,
    messages: fitWindow(run.earlier, current, room),
    signal,
    // Small models answer even a plain request with "I cannot do that".
    mustCall: run.calls.outcomes.length === 0 && Boolean(task.matches?.length),
    onText: run.streams ? (text) => guard.hear(text) : undefined,
  };
}
