import type { StoredFile } from '@atrium/mcp-kit';
import { tellOperator } from '@atrium/processes';
import { ChatSettings, Log } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { causeOf } from '../../platform/cause.js';
import { Accounts, type Identity } from '../../identity/accounts.js';
import { ModelFallback } from '../../models/model-fallback.js';
import type { Model } from '../../models/model.js';
import { UsageLedger, usageOf } from '../../models/usage-ledger.js';
import { Catalog } from '../../servers/catalog.js';
import { MessageReaders } from '../../servers/search/message-readers.js';
import { ActionStore } from '../actions/action-store.js';
import type { StoredAction } from '../actions/action.js';
import { ClaimCheck } from '../claims/claim-check.js';
import { isLookup } from '../turn/call.js';
import { ConversationStore } from '../turn/conversation-store.js';
import type { OpenTurn } from '../turn/open-turn.js';
import { actionsAsked, callsIn, isQuestion, withoutConfidential } from '../turn/past.js';
import { actionById, asksForChange, type TurnRequest } from '../turn/request.js';
import { alternativesTo, ToolCalls } from '../turn/tool-calls.js';
import type { Agent } from './agent.js';
import { hasMoreToDo } from './continuation.js';
import { describeSituation } from './prompt.js';
import type { Progress, Task } from './run.js';
import { ToolSelection } from './tool-selection.js';

const PERSON_KEPT_MS = 10_000;

/** Most providers refuse HEIC. */
const SEEN_BY_MODELS = new Set(['image/jpeg', 'image/png', 'image/webp']);

type Failure = 'stopped' | 'modelSlow' | 'modelDown' | 'modelStarting' | 'budgetSpent';

interface Ending extends Progress {
  failure: Failure | undefined;
  person: Identity | undefined;
}

/** Answers with a language model, and ends clearly whatever the model does. */
@Injectable()
export class ModelPath implements OnModuleInit {
  private models: Model[] = [];
  private agent: Agent | undefined;
  /** For the prompt alone. Roles and access come with each request. */
  private readonly people = new LRUCache<string, Identity>({
    max: 5000,
    ttl: PERSON_KEPT_MS,
    fetchMethod: (id) => this.accounts.byId(id),
  });

  constructor(
    private readonly settings: ChatSettings,
    private readonly catalog: Catalog,
    private readonly readers: MessageReaders,
    private readonly accounts: Accounts,
    private readonly conversations: ConversationStore,
    private readonly calls: ToolCalls,
    private readonly actions: ActionStore,
    private readonly claims: ClaimCheck,
    private readonly ledger: UsageLedger,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  /** LangChain costs a second and much memory to load, which a host with no model is spared. */
  async onModuleInit(): Promise<void> {
    if (!this.isConfigured) return;
    const [{ agentOn }, { loadModel }] = await Promise.all([
      import('./agent.js'),
      import('../../models/load-model.js'),
    ]);
    const report = (line: string): void => {
      this.log.info(line);
      tellOperator(line);
    };
    this.models = await Promise.all(this.settings.models.map((each) => loadModel(each, report)));
    const [first, ...fallbacks] = this.models;
    const { calls, actions, claims } = this;
    this.agent = first && agentOn([first, ...fallbacks], { calls, actions, claims });
  }

  get isConfigured(): boolean {
    return this.settings.models.length > 0;
  }

  canSee(files: StoredFile[]): boolean {
    return (
      this.settings.models.some(({ sees }) => sees) &&
      files.every(({ mediaType }) => SEEN_BY_MODELS.has(mediaType))
    );
  }

  /** False if the model failed before anything was done, so that the request is still to be answered. */
  async answer(turn: OpenTurn, request: TurnRequest): Promise<boolean> {
    const { reply } = turn;
    const { reading } = request;
    const wantsChange = await asksForChange(request);
    const ending = await this.run(turn, {
      ...request,
      past: withoutConfidential(request.past),
      matches: reading.follows ? [] : reading.matches,
      focus: request.situation.focus?.filter((calls) => !calls.some(({ tool }) => tool.confidential)),
      asksForChange: wantsChange,
      amended: amendedBy(request),
      hasOtherParts: reading.unmatched.length > 0,
    });
    const { failure, calls } = ending;
    if (failure === 'stopped') return true;
    if (failure) reply.notice(failure);
    if (failure && calls.length === 0 && turn.actions.length === 0) return false;

    conclude(turn, ending);
    if (ending.ending === 'ranOut') reply.unchanged('tooManySteps');
    else if (!reply.text.trim() && turn.plan.length === 0) reply.notice('noAnswer');
    if (calls.length > 0) return true;
    if (!wantsChange && skippedLookUp(request, reply.words, ending.person)) reply.notice('notLookedUp');
    reply.outages(this.catalog.outages());
    return true;
  }

  /** After the turn's receipts, takes up whatever else the same request asked. False if there was nothing. */
  async continue(turn: OpenTurn): Promise<boolean> {
    const done = turn.actions.filter(({ status, confidential }) => status === 'done' && !confidential);
    if (!this.isConfigured || done.length === 0) return false;
    const stored = withoutConfidential(
      await this.conversations.pastOf({ id: turn.conversationId, asked: [] }),
    );
    const past = { ...stored, turns: stored.turns.filter(({ id }) => id !== turn.turnId) };
    const toolset = await this.catalog.toolsFor(turn.caller);
    const latest = past.turns.at(-1);
    const { reader } = await this.readers.of(toolset);
    if (!latest || !(await hasMoreToDo(done, past, toolset, reader, this.nowFor(turn)))) return false;
    if (!(await this.conversations.claimContinuation(latest.id))) return false;

    const ending = await this.run(turn, { toolset, past, asksForChange: false });
    if (ending.failure === 'stopped') return true;
    conclude(turn, ending);
    if (ending.failure || ending.ending === 'ranOut') turn.reply.notice('restUnanswered');
    return true;
  }

  private async run(turn: OpenTurn, task: Task): Promise<Ending> {
    const { caller, stream } = turn;
    turn.path = 'model';
    const progress: Progress = { calls: [], mended: new Set(), unshown: [], rounds: 0, removedClaim: false };
    const [isSpent, person] = await Promise.all([
      this.ledger.isSpent(caller),
      this.people.fetch(caller.subject),
    ]);
    const end = (failure?: Failure): Ending => ({ ...progress, failure, person });
    if (isSpent) return end('budgetSpent');

    const models = new ModelFallback(
      this.models,
      // Photos go only where the operator has allowed them.
      ({ settings }) => settings.sees || !task.attachments?.length,
      (model, error) => this.log.warn('the model did not answer', { model, cause: causeOf(error) }),
    );
    if (!models.hasModel) return end('modelStarting');
    const situation = describeSituation(caller, person, this.nowFor(turn), this.catalog.unavailable(), task);
    const selection = await ToolSelection.of(task, (await this.readers.of(task.toolset)).search);
    try {
      await this.agent?.({ turn, task, situation, models, selection, progress });
      return end();
    } catch (error) {
      if (stream.signal.aborted) return end('stopped');
      if (models.hasModel) this.log.privateFault(error);
      return end(models.usages.at(-1)?.outcome === 'slow' ? 'modelSlow' : 'modelDown');
    } finally {
      if (progress.ending !== 'planned') for (const call of progress.unshown) this.calls.showCard(turn, call);
      turn.usage = usageOf(models.usages);
      await this.ledger.record(caller, models.usages).catch((error: unknown) => this.log.fault(error));
    }
  }

  private nowFor({ caller }: OpenTurn): Temporal.ZonedDateTime {
    return this.clock.now().toZonedDateTimeISO(caller.timeZone);
  }
}

/** The proposal that a new one of the same tool replaces. Among several, the model must say which by dropping it. */
function amendedBy({ reading, past }: TurnRequest): StoredAction | undefined {
  const amended = actionById(reading.matches[0]?.amends, past);
  return actionsAsked(past).filter(({ tool }) => tool === amended?.tool).length > 1 ? undefined : amended;
}

/** With no plan, the person gets as buttons what the model left: a refusal's alternatives, and the good half of a plan. */
function conclude(turn: OpenTurn, ending: Ending): void {
  const calls = ending.calls.filter((call) => !ending.mended.has(call));
  turn.reply.afterModel({ ...ending, calls, actions: turn.actions });
  if (ending.ending === 'planned' && turn.actions.some(({ status }) => status === 'cancelled'))
    turn.preface = 'replaces';
  if (turn.plan.length > 0) return;
  const last = ending.calls.findLast(({ tool }) => !isLookup(tool));
  // As a button, an outside read would run with a misled model's arguments, and no yes.
  const left = ending.withheld?.proposed.filter(({ tool }) => !tool.outside) ?? [];
  turn.suggest(
    ...(last ? alternativesTo(last) : []),
    ...left.map(({ tool, input }) => ({ label: tool.title, tool: tool.name, arguments: input })),
  );
}

/** The message plainly asks for records that nobody has read, and the model tells of them all the same. */
function skippedLookUp(request: TurnRequest, words: string, person: Identity | undefined): boolean {
  const { reading, past } = request;
  if (!reading.confident || !words.trim() || isQuestion(words)) return false;
  if ([person?.manager, person?.office].some((told) => told && words.includes(told))) return false;
  const called = callsIn(past.turns).map(({ tool }) => tool);
  return reading.matches.some(({ tool }) => !isLookup(tool) && !called.includes(tool.name));
}
