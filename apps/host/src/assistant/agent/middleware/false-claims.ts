import { AIMessage, type BaseMessage, HumanMessage } from '@langchain/core/messages';
import { type AnyAgentMiddleware, createMiddleware } from 'langchain';
import type { CallOptions } from '../../../models/chat-model.js';
import type { ClaimCheck } from '../../claims/claim-check.js';
import { factsOf, withCalls } from '../facts.js';
import { correctionOf } from '../prompt.js';
import { contextSchema, type Progress } from '../run.js';
import { SentenceGate } from '../sentence-gate.js';

/**
 * Passes a model's words on whole, but for a sentence that tells of a change with no receipt. The model is told
 * which sentence, once. If it insists, that sentence alone goes.
 */
export function falseClaims(check: ClaimCheck): AnyAgentMiddleware {
  return createMiddleware({
    name: 'FalseClaims',
    contextSchema,
    async wrapModelCall(request, handler) {
      const { run } = request.runtime.context;
      const { progress } = run;
      const { reply, stream } = run.turn;
      const facts = factsOf(run);

      const ask = async (messages: BaseMessage[]): Promise<[AIMessage, SentenceGate]> => {
        reply.beginAnswer();
        const gate = new SentenceGate(
          (sentence, before) => check.isFalse(sentence, before, facts),
          (sentence) => reply.write(sentence),
        );
        const onText: CallOptions['onText'] = stream.streams ? (text) => gate.push(text) : undefined;
        try {
          const answer = await handler({
            ...request,
            messages,
            modelSettings: { ...request.modelSettings, onText },
          });
          gate.end(answer.text);
          return [answer, gate];
        } finally {
          await gate.checked();
        }
      };

      let [answer, gate] = await ask(withCorrection(request.messages, progress));
      // Beside calls, what comes of them sets the sentence right.
      if (gate.claims.length > 0 && !answer.tool_calls?.length && !progress.correction) {
        const exchange = [
          new AIMessage(answer.text),
          new HumanMessage(correctionOf(gate.claims, gate.hasReleased)),
        ];
        progress.correction = { exchange };
        [answer, gate] = await ask([...request.messages, ...exchange]);
        progress.correction.answerId = answer.id;
      }
      if (answer.tool_calls?.length) {
        const later = withCalls(facts, answer.tool_calls, run.task.toolset);
        await gate.reconsider((sentence, before) => check.isFalse(sentence, before, later));
      }
      if (gate.claims.length > 0 && !answer.tool_calls?.length) progress.rest = gate.rest;
      else for (const sentence of gate.rest) reply.write(sentence);
      progress.removedClaim ||= gate.claims.length > 0;
      return answer;
    },
  });
}

/** It stays in the later calls of the turn, so that their prefix is the one that the model has seen. */
function withCorrection(messages: BaseMessage[], { correction }: Progress): BaseMessage[] {
  const index = correction?.answerId ? messages.findIndex(({ id }) => id === correction.answerId) : -1;
  return correction && index >= 0 ? messages.toSpliced(index, 0, ...correction.exchange) : messages;
}
