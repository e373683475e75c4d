import { SystemMessage } from '@langchain/core/messages';
import { createAgent } from 'langchain';
import { ChatModel } from '../../models/chat-model.js';
import type { Model } from '../../models/model.js';
import type { Toolset } from '../../servers/toolset.js';
import type { ActionStore } from '../actions/action-store.js';
import type { ClaimCheck } from '../claims/claim-check.js';
import type { ToolCalls } from '../turn/tool-calls.js';
import { messagesOf } from './history.js';
import { contextWindow } from './middleware/context-window.js';
import { falseClaims } from './middleware/false-claims.js';
import { modelFallback } from './middleware/model-fallback.js';
import { MOST_ROUNDS, plan } from './middleware/plan.js';
import { RULES } from './prompt.js';
import { contextSchema, type Run } from './run.js';
import { ownTools, serverTool } from './tools.js';

export interface Services {
  calls: ToolCalls;
  actions: ActionStore;
  claims: ClaimCheck;
}

/** Throws if every model fails, or the person presses stop. */
export type Agent = (run: Run) => Promise<void>;

/**
 * It has no checkpointer and no interrupts: a write is only previewed here, and waits for its yes in the host's
 * action table, where two presses cannot both resume it.
 */
function agentFor(
  toolset: Toolset,
  [model, ...fallbacks]: [ChatModel, ...ChatModel[]],
  services: Services,
): Agent {
  const own = ownTools(toolset, services.actions);
  const agent = createAgent({
    model,
    tools: [...own, ...toolset.inChat.map((tool) => serverTool(tool, services.calls))],
    systemPrompt: new SystemMessage(RULES),
    contextSchema,
    middleware: [
      plan(services.calls),
      modelFallback([model, ...fallbacks]),
      contextWindow(own),
      falseClaims(services.claims),
    ],
    // A round's calls run at once in one step of the graph, and not in a step each.
    version: 'v1',
  });
  return async (run) => {
    // The models watch the signal themselves, so that what a stopped turn has used is still counted.
    await agent.invoke(
      { messages: messagesOf(run.task) },
      { context: { run }, recursionLimit: 2 * MOST_ROUNDS + 5 },
    );
  };
}

/** Keeps an agent for each toolset, which everyone with the same roles and language shares. */
export function agentOn([first, ...fallbacks]: [Model, ...Model[]], services: Services): Agent {
  const models: [ChatModel, ...ChatModel[]] = [
    new ChatModel(first),
    ...fallbacks.map((each) => new ChatModel(each)),
  ];
  const agents = new WeakMap<Toolset, Agent>();
  return (run) => {
    const { toolset } = run.task;
    const agent = agents.get(toolset) ?? agentFor(toolset, models, services);
    agents.set(toolset, agent);
    return agent(run);
  };
}
