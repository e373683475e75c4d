import type { StoredFile } from '@atrium/mcp-kit';
import { ChatSettings, Log } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { causeOf } from '../cause.js';
import type { Past } from '../conversations/past.js';
import { Catalog } from '../tools/catalog.js';
import type { OpenTurn } from '../turns/open-turn.js';
import { asksForChange, type Request } from '../turns/request.js';
import { TurnTools } from '../turns/turn-tools.js';
import type { Agent } from './agent.js';
import { Guard } from './guard.js';
import { messages } from './messages.js';
import { ModelCalls } from './model-calls.js';
import { systemPrompt } from './prompt.js';
import type { Task } from './task.js';

interface Ending {
  calls: ModelCalls;
  guard: Guard;
  setback?: 'stopped' | 'modelSlow' | 'modelDown';
}

/** Answers with a language model, and ends clearly whatever the model does. */
@Injectable()
export class ModelPath {
  private readonly agent: Promise<Agent> | undefined;

  constructor(
    private readonly settings: ChatSettings,
    private readonly catalog: Catalog,
    private readonly tools: TurnTools,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {
    const { model } = settings;
    // LangChain costs a second and much memory to load, which a host with no model is spared.
    this.agent = model && import('./agent.js').then((loaded) => new loaded.Agent(model));
  }

  get isConfigured(): boolean {
    return this.agent !== undefined;
  }

  canSee(files: StoredFile[]): boolean {
    return (
      Boolean(this.settings.model?.sees) && files.every(({ mediaType }) => mediaType.startsWith('image/'))
    );
  }

  /** False if the model failed before anything was done, so that the request is still to be answered. */
  async answer(turn: OpenTurn, request: Request): Promise<boolean> {
    const { calls, guard, setback } = await this.run(turn, {
      ...request,
      asksForChange: asksForChange(request),
      amended: request.followUp?.amends,
    });
    if (setback === 'stopped') return true;
    if (setback) turn.say(messages[setback]());
    if (setback && calls.outcomes.length === 0 && !guard.sawClaim) return false;

    const answered = guard.conclude();
    if (calls.ranOut) turn.say(messages.tooManySteps());
    else if (!answered && !setback) turn.say(messages.noAnswer());
    if (calls.outcomes.length === 0) turn.say(...this.catalog.outages());
    return true;
  }

  /** After a receipt, for whatever else the same message asked. Most often there is nothing. */
  async goOn(turn: OpenTurn, past: Past): Promise<void> {
    const toolset = await this.catalog.toolsFor(turn.caller);
    const { calls, guard, setback } = await this.run(turn, { toolset, past, asksForChange: false });
    if (setback === 'stopped') return;
    guard.conclude();
    if (setback || calls.ranOut) turn.say(messages.restUnanswered());
  }

  private async run(turn: OpenTurn, task: Task): Promise<Ending> {
    const { caller, audience } = turn;
    turn.via = 'model';
    const calls = new ModelCalls(turn, task, this.tools);
    const guard = new Guard(turn, task, calls.outcomes);
    const prompt = systemPrompt(
      caller,
      this.clock.now().toZonedDateTimeISO(caller.timeZone),
      this.catalog.unavailable(),
    );
    const agent = await this.agent;
    const timeout = AbortSignal.timeout(this.settings.modelTimeoutMs);
    let setback: Ending['setback'];
    try {
      await agent?.run({
        task,
        prompt,
        calls,
        guard,
        streams: audience.streams,
        signal: AbortSignal.any([audience.signal, timeout]),
      });
    } catch (error) {
      guard.dropAnswer();
      setback = audience.signal.aborted ? 'stopped' : timeout.aborted ? 'modelSlow' : 'modelDown';
      if (setback !== 'stopped') this.log.warn('the model did not answer', { cause: causeOf(error) });
    }
    await calls.settle();
    if (!calls.isOver) turn.suggestions.push(...(calls.outcomes.at(-1)?.alternatives ?? []));
    return { calls, guard, setback };
  }
}
