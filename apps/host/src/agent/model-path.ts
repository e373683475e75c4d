import type { StoredFile } from '@atrium/mcp-kit';
import { tellOperator } from '@atrium/processes';
import { ChatSettings, Log } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { causeOf } from '../cause.js';
import type { Past } from '../conversations/past.js';
import { Consultation } from '../models/consultation.js';
import type { Model } from '../models/model.js';
import { UsageLedger, usageOf } from '../models/usage-ledger.js';
import { Catalog } from '../tools/catalog.js';
import type { OpenTurn } from '../turns/open-turn.js';
import { asksForChange, type Request } from '../turns/request.js';
import { TurnTools } from '../turns/turn-tools.js';
import type { Job } from './agent.js';
import { Guard } from './guard.js';
import { messages } from './messages.js';
import { ModelCalls } from './model-calls.js';
import { describeSituation } from './prompt.js';
import type { Task } from './task.js';

type Setback = 'stopped' | 'modelSlow' | 'modelDown' | 'modelStarting' | 'budgetSpent';

interface Ending {
  calls: ModelCalls;
  guard: Guard;
  setback?: Setback;
}

interface Loaded {
  models: Model[];
  runAgent: (job: Job) => Promise<void>;
}

/** Answers with a language model, and ends clearly whatever the model does. */
@Injectable()
export class ModelPath implements OnModuleInit {
  private loaded: Loaded | undefined;

  constructor(
    private readonly settings: ChatSettings,
    private readonly catalog: Catalog,
    private readonly tools: TurnTools,
    private readonly ledger: UsageLedger,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** LangChain costs a second and much memory to load, which a host with no model is spared. */
  async onModuleInit(): Promise<void> {
    if (!this.isConfigured) return;
    const [{ runAgent }, { loadModel }] = await Promise.all([
      import('./agent.js'),
      import('../models/load-model.js'),
    ]);
    const report = (line: string): void => {
      this.log.info(line);
      tellOperator(line);
    };
    this.loaded = {
      runAgent,
      models: await Promise.all(this.settings.models.map((each) => loadModel(each, report))),
    };
  }

  get isConfigured(): boolean {
    return this.settings.models.length > 0;
  }

  canSee(files: StoredFile[]): boolean {
    return (
      this.settings.models.some(({ sees }) => sees) &&
      files.every(({ mediaType }) => mediaType.startsWith('image/'))
    );
  }

  /** False if the model failed before anything was done, so that the request is still to be answered. */
  async answer(turn: OpenTurn, request: Request): Promise<boolean> {
    const { calls, guard, setback } = await this.run(turn, {
      ...request,
      matches: request.followUp ? [] : request.reading.matches,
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
    turn.via = 'model';
    const calls = new ModelCalls(turn, task, this.tools);
    const guard = new Guard(turn, task, calls.outcomes);
    const isSpent = await this.ledger.isSpent(turn.caller);
    const setback = isSpent ? 'budgetSpent' : await this.consult(turn, { task, calls, guard });
    await calls.settle();
    if (!calls.isOver) turn.suggestions.push(...(calls.outcomes.at(-1)?.alternatives ?? []));
    return { calls, guard, setback };
  }

  private async consult(
    turn: OpenTurn,
    job: Pick<Job, 'task' | 'calls' | 'guard'>,
  ): Promise<Setback | undefined> {
    const { caller, audience } = turn;
    const { signal, streams } = audience;
    const models = new Consultation(
      this.loaded?.models ?? [],
      // Photos go only where the operator has allowed them.
      ({ settings }) => settings.sees || !job.task.attachments?.length,
      (model, error) => this.log.warn('the model did not answer', { model, cause: causeOf(error) }),
    );
    if (!models.hasModel) return 'modelStarting';
    const now = this.clock.now().toZonedDateTimeISO(caller.timeZone);
    const situation = describeSituation(caller, now, this.catalog.unavailable(), job.task.matches);
    try {
      await this.loaded?.runAgent({ ...job, situation, models, streams, signal });
      return undefined;
    } catch (error) {
      job.guard.dropAnswer();
      if (signal.aborted) return 'stopped';
      if (models.hasModel) this.log.privateFault(error);
      return models.tallies.at(-1)?.outcome === 'slow' ? 'modelSlow' : 'modelDown';
    } finally {
      turn.usage = usageOf(models.tallies);
      await this.ledger.record(caller, models.tallies).catch((error: unknown) => this.log.fault(error));
    }
  }
}
