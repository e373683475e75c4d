import { type AnyAgentMiddleware, createMiddleware } from 'langchain';
import type { CallOptions, ChatModel } from '../../../models/chat-model.js';
import { contextSchema } from '../run.js';

/** Gives each model its own time limit and counts its tokens, and passes the call on to the next when one fails. */
export function modelFallback(chatModels: ChatModel[]): AnyAgentMiddleware {
  return createMiddleware({
    name: 'ModelFallback',
    contextSchema,
    wrapModelCall(request, handler) {
      const { models, turn } = request.runtime.context.run;
      return models.ask(turn.stream.signal, async (chosen, deadline, meter) =>
        handler({
          ...request,
          model: chatModels.find(({ model }) => model === chosen) ?? request.model,
          modelSettings: { ...request.modelSettings, ...({ deadline, meter } satisfies CallOptions) },
        }),
      );
    },
  });
}
