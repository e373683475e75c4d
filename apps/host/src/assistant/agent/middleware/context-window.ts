import { SystemMessage } from '@langchain/core/messages';
import { type AnyAgentMiddleware, createMiddleware } from 'langchain';
import type { CallOptions, ChatModel } from '../../../models/chat-model.js';
import { tokensIn } from '../../../models/tokens.js';
import { fitWindow } from '../history.js';
import { dateHint } from '../prompt.js';
import { contextSchema } from '../run.js';
import { isRoomy } from '../tool-selection.js';
import type { AgentTool } from '../tools.js';

const TOKENS_FOR_ANSWER = 700;
const TOKENS_PER_PHOTO = 1500;

/** Chooses the tools and the history that fit the model's window, and puts what varies after what does not. */
export function contextWindow(ownTools: AgentTool[]): AnyAgentMiddleware {
  return createMiddleware({
    name: 'ContextWindow',
    contextSchema,
    wrapModelCall(request, handler) {
      const { task, situation, selection, progress } = request.runtime.context.run;
      const { settings } = (request.model as ChatModel).model;
      const registered = new Map((request.tools as AgentTool[]).map((tool) => [tool.spec, tool]));
      const tools = [
        ...(isRoomy(settings) ? ownTools : []),
        ...selection.toolsFor(settings).flatMap((spec) => registered.get(spec) ?? []),
      ];
      const varying = [situation, ...dateHint(task.matches ?? [], settings)].join('\n');
      const room =
        settings.contextTokens -
        TOKENS_FOR_ANSWER -
        TOKENS_PER_PHOTO * (task.attachments?.length ?? 0) -
        tokensIn(request.systemMessage.text + varying) -
        tools.reduce((sum, { spec }) => sum + spec.tokens, 0);
      // Small models answer even a plain request with "I cannot do that".
      const mustCall = progress.calls.length === 0 && Boolean(task.matches?.length);
      return handler({
        ...request,
        tools,
        messages: [new SystemMessage(varying), ...fitWindow(request.messages, room)],
        modelSettings: { ...request.modelSettings, ...({ mustCall } satisfies CallOptions) },
      });
    },
  });
}
