import type { ModelSettings } from '@atrium/service';
import { AIMessage, HumanMessage } from '@langchain/core/messages';
import type { ModelAnswer, Engine, Prompt, Question, Tokens } from './engine.js';
import { REPAIR, RESULT_TAG, toPrompted } from './prompted/prompted.js';
import { attemptsCall, callsIn, surelyWords, withoutReasoning } from './prompted/text-calls.js';
import { sizeOf, tokensIn } from './tokens.js';

/** Told of each completed call. */
export type Meter = (tokens: Tokens, estimated: boolean) => void;

/** How Ollama, llama.cpp, vLLM, OpenRouter and Gemini say that a model has no tool calling. */
const NO_TOOLS =
  /(not support|unsupported|no endpoints found that support)\W+(\w+\W+){0,2}(tool|function)|(tools?|function calling|tool (calling|use))\W+(is |are )?not (supported|enabled)|requires --(jinja|enable-auto-tool-choice)/i;

/** A model that calls tools, whether it has its own way to or must be told how. */
export class Model {
  private isPrompted: boolean;

  constructor(
    readonly settings: ModelSettings,
    readonly engine: Engine,
  ) {
    this.isPrompted = settings.calls === 'prompted';
  }

  async ask(question: Question, meter: Meter): Promise<ModelAnswer> {
    if (this.isPrompted) return this.withRepair(toPrompted(question), meter);
    try {
      return await this.withRepair({ ...question, isPrompted: false }, meter);
    } catch (error) {
      if (this.settings.calls !== 'auto' || !NO_TOOLS.test(String(error))) throw error;
      this.isPrompted = true;
      return this.ask(question, meter);
    }
  }

  /** A call that cannot be read gets one more try, and is never shown to the person. */
  private async withRepair(prompt: Prompt, meter: Meter): Promise<ModelAnswer> {
    const answer = await this.complete(prompt, meter);
    if (!answer.isBroken) return answer;
    const messages = [...prompt.messages, new AIMessage(answer.reply), new HumanMessage(REPAIR)];
    const repaired = await this.complete({ ...prompt, messages, mustCall: true, onText: undefined }, meter);
    return { ...repaired, text: answer.text + repaired.text };
  }

  /** Its text begins with whatever was streamed. */
  private async complete(
    prompt: Prompt,
    meter: Meter,
  ): Promise<ModelAnswer & { reply: string; isBroken: boolean }> {
    let [heard, streamed] = ['', ''];
    const hear = (text: string): void => {
      heard += text;
      const words = surelyWords(heard);
      if (words.length <= streamed.length) return;
      prompt.onText?.(words.slice(streamed.length));
      streamed = words;
    };
    // A prompted model may think aloud before its call, so only the end tells what its words were.
    const streams = prompt.onText && !prompt.isPrompted;
    const completion = await this.engine.complete({ ...prompt, onText: streams ? hear : undefined });
    meter(completion.tokens ?? estimate(prompt, completion), !completion.tokens);

    const reply = withoutReasoning(completion.text);
    const isTool = (name: string): boolean => prompt.tools.some((tool) => tool.name === name);
    // A server may also fail to notice its model's own calls, and pass them on as text.
    const written = completion.calls.length > 0 ? [] : callsIn(reply, isTool);
    const calls = [...completion.calls, ...written];
    // Small models tell the person which tool to use, where they should use it.
    const namesTool = prompt.isPrompted && (reply.match(/\w+_[\w-]+/g) ?? []).some(isTool);
    const shouldHaveCalled = namesTool && !prompt.messages.at(-1)?.text.startsWith(RESULT_TAG);
    const isBroken = calls.length === 0 && (attemptsCall(reply) || shouldHaveCalled);
    const words = written.length > 0 || isBroken ? '' : reply;
    return {
      ...completion,
      calls,
      reply,
      isBroken,
      text: words.startsWith(streamed) ? words : streamed + words,
    };
  }
}

function estimate(
  { rules, situation, messages, tools, isPrompted }: Prompt,
  { text, calls }: ModelAnswer,
): Tokens {
  const forTools = isPrompted ? 0 : tools.reduce((sum, { tokens }) => sum + tokens, 0);
  return {
    inputTokens: tokensIn(rules + situation) + forTools + sizeOf(messages),
    cachedTokens: 0,
    outputTokens: tokensIn(text + JSON.stringify(calls)),
  };
}
