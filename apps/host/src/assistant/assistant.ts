import { randomUUID } from 'node:crypto';
import { type Arguments, type Caller, localeSchema, type PromptReads, type Turn } from '@atrium/contracts';
import { detectLocale } from '@atrium/language';
import type { StoredFile } from '@atrium/mcp-kit';
import { ChatSettings, observe, ProblemError } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { TURN } from '../platform/operations.js';
import { Catalog } from '../servers/catalog.js';
import { MessageReaders } from '../servers/search/message-readers.js';
import { ActionStore } from './actions/action-store.js';
import type { StoredAction } from './actions/action.js';
import { ModelPath } from './agent/model-path.js';
import { readCommandLine } from './commands/command-line.js';
import { Commands } from './commands/commands.js';
import { Concerns } from './concerns/concerns.js';
import { Decisions } from './decisions/decisions.js';
import { type TypedAnswer, typedAnswerIn } from './decisions/typed-answer.js';
import { Attachments } from './files/attachments.js';
import { offerForms } from './quick-path/offers.js';
import { QuickPath } from './quick-path/quick-path.js';
import { ConversationStore } from './turn/conversation-store.js';
import { focusOf } from './turn/focus.js';
import { KnownAnswers } from './turn/known-answers.js';
import { messages } from './turn/messages.js';
import { OpenTurn } from './turn/open-turn.js';
import { NO_PAST, type Past } from './turn/past.js';
import { RateLimit } from './turn/rate-limit.js';
import { alternativesTo, ToolCalls } from './turn/tool-calls.js';
import { handlingOf } from './turn/turn-stats.js';
import type { TurnStream } from './turn/turn-stream.js';

export interface Sent {
  message: string;
  conversationId: string | undefined;
  /** Ids of the person's uploads. */
  attachments: string[];
}

/** Where every channel hands in a message, a form or a press of a button, and gets a turn back. */
@Injectable()
export class Assistant {
  constructor(
    private readonly conversations: ConversationStore,
    private readonly actions: ActionStore,
    private readonly catalog: Catalog,
    private readonly readers: MessageReaders,
    private readonly commands: Commands,
    private readonly decisions: Decisions,
    private readonly concerns: Concerns,
    private readonly knownAnswers: KnownAnswers,
    private readonly quickPath: QuickPath,
    private readonly modelPath: ModelPath,
    private readonly tools: ToolCalls,
    private readonly attachments: Attachments,
    private readonly rateLimit: RateLimit,
    private readonly settings: ChatSettings,
    private readonly clock: Clock,
  ) {}

  get hasModel(): boolean {
    return this.modelPath.isConfigured;
  }

  async send(
    caller: Caller,
    { message, conversationId, attachments }: Sent,
    stream: TurnStream,
  ): Promise<Turn> {
    const past = await this.admit(caller, conversationId);
    const files = await this.attachments.loadOwned(caller, attachments);
    const typed = files.length === 0 ? typedAnswerIn(message, past) : undefined;
    const spoken = past.turns.at(-1)?.locale ?? caller.locale;
    const line = files.length === 0 ? readCommandLine(message) : undefined;
    const command = line && (await this.commands.expand({ ...caller, locale: spoken }, line));
    // A command's name is in no language, and a yes is answered in that of its receipt.
    const locale = command
      ? spoken
      : localeSchema.parse(typed?.actions[0]?.locale ?? detectLocale(message, spoken));
    // Before anything else, so that not even a crash leaves an older proposal open to a typed yes.
    if (conversationId && !typed && past.asked.length > 0) await this.conversations.ask(conversationId, []);

    const turn = new OpenTurn(conversationId ?? randomUUID(), { ...caller, locale }, stream);
    const shown = [message, ...files.map(({ filename }) => `📎 ${filename}`)].join('\n').trim();
    return this.take(turn, shown, past, () =>
      typed
        ? this.decide(turn, typed)
        : this.answer(turn, command?.text ?? message, files, past, command?.reads),
    );
  }

  /** A form or a card's button: the tool and its arguments are given, and the rest is as in chat. */
  async call(
    caller: Caller,
    name: string,
    input: Arguments,
    conversationId: string | undefined,
    stream: TurnStream,
  ): Promise<Turn> {
    const past = await this.admit(caller, conversationId);
    const tool = await this.catalog.require(caller, name);
    // A turn and its actions keep their arguments.
    if (Object.values(tool.fields).some((field) => field.private))
      throw new ProblemError(400, 'private_arguments', messages.privateArguments()(caller.locale));
    const turn = new OpenTurn(conversationId ?? randomUUID(), caller, stream);
    return this.take(turn, tool.title, past, () => this.tools.use(turn, tool, input, past));
  }

  /** One press for one action, or for a plan. */
  async confirm(caller: Caller, [id = '', ...others]: string[], stream: TurnStream): Promise<Turn> {
    const first = await this.actions.loadOwned(caller, id);
    const rest = await Promise.all(others.map((other) => this.actions.loadOwned(caller, other)));
    const plan = [...new Map([first, ...rest].map((action) => [action.id, action])).values()];
    if (plan.some(({ conversationId }) => conversationId !== first.conversationId))
      throw new ProblemError(400, 'mixed_conversations', messages.mixedPlan()(caller.locale));

    const turn = turnAbout(first, caller, stream);
    const settled = await this.decisions.confirm(turn, plan);
    turn.reply.recordFromHere();
    const hasSequel = this.decisions.sumUp(turn, settled)
      ? settled.isFirst
      : await this.modelPath.continue(turn);
    await this.ask(turn);
    if (hasSequel) await this.conversations.addSequel(turn);
    await this.conversations.ask(turn.conversationId, askedIn(turn));
    return turn.toTurn();
  }

  async cancel(caller: Caller, id: string, stream: TurnStream): Promise<Turn> {
    const action = await this.actions.loadOwned(caller, id);
    const turn = turnAbout(action, caller, stream);
    await this.decisions.drop(turn, [action]);
    await this.ask(turn);
    await this.conversations.askInstead(turn.conversationId, action.id, askedIn(turn));
    return turn.toTurn();
  }

  async edit(caller: Caller, id: string, changes: Arguments, stream: TurnStream): Promise<Turn> {
    const old = await this.actions.loadOwned(caller, id);
    const edited = await this.decisions.edit(inLanguageOf(old, caller), old, changes);
    const turn = turnAbout(old, caller, stream);
    if ('reply' in edited) {
      await this.tools.show(turn, edited, NO_PAST);
      turn.reply.report(edited);
      turn.reply.notice('stillOpen');
      turn.suggest(...alternativesTo(edited));
      turn.addActions([old]);
      // An "ok" to the refusal is no yes to terms that the person has just tried to change.
      await this.conversations.ask(turn.conversationId, []);
    } else {
      turn.addActions([edited]);
      await this.ask(turn);
      await this.conversations.askInstead(turn.conversationId, old.id, askedIn(turn));
    }
    return turn.toTurn();
  }

  private async admit(caller: Caller, conversationId: string | undefined): Promise<Past> {
    await this.rateLimit.take(caller);
    if (conversationId === undefined) return NO_PAST;
    return this.conversations.pastOf(await this.conversations.loadOwned(caller, conversationId));
  }

  /** Stores the message, has it answered, asks about what that proposed, and stores the turn. */
  private take(turn: OpenTurn, message: string, past: Past, answer: () => Promise<unknown>): Promise<Turn> {
    let isComplete = false;
    const work = async (): Promise<Turn> => {
      await this.conversations.begin(turn, message);
      try {
        await answer();
        await this.knownAnswers.show(turn, past);
        await this.decisions.keepRestOfPlan(turn, past);
        await this.ask(turn);
        isComplete = !turn.stream.signal.aborted;
      } finally {
        const asked = isComplete ? askedIn(turn) : [];
        if (asked.length + past.asked.length > 0) await this.conversations.ask(turn.conversationId, asked);
        await this.conversations.end(turn, isComplete);
      }
      return turn.toTurn();
    };
    return observe(TURN, { channel: turn.caller.channel }, work, ({ via }) => ({
      via,
      outcome: handlingOf(turn, isComplete),
    }));
  }

  private async decide(turn: OpenTurn, { means, actions }: TypedAnswer): Promise<void> {
    turn.isSmallTalk = true;
    if (means === 'again') return turn.showAgain(actions, 'askAgain');
    if (means === 'no') return this.decisions.drop(turn, actions);
    // A step that still lacks an argument is asked about again, and holds up no other.
    const ready = actions.filter(({ status }) => status !== 'incomplete');
    const settled = await this.decisions.confirm(turn, ready);
    turn.addActions(actions.filter((action) => !ready.includes(action)));
    if (!this.decisions.sumUp(turn, settled)) await this.modelPath.continue(turn);
  }

  /** Chooses the path. Where the model fails before it has done anything, the next one answers. */
  private async answer(
    turn: OpenTurn,
    message: string,
    attachments: StoredFile[],
    past: Past,
    reads: PromptReads = [],
  ): Promise<void> {
    const toolset = await this.catalog.toolsFor(turn.caller);
    const now = this.clock.now().toZonedDateTimeISO(turn.caller.timeZone);
    const [{ reader }, colleagues] = await Promise.all([this.readers.of(toolset), this.readers.colleagues()]);
    const situation = { now, colleagues, focus: focusOf(past, toolset) };
    const reading = await reader.read(message, attachments.length > 0 ? { now, colleagues } : situation);
    const request = { message, attachments, past, toolset, reader, situation, reading };
    if (reads.length > 0) {
      const isAnswered = this.hasModel && (await this.modelPath.answer(turn, request));
      return isAnswered ? undefined : this.commands.show(turn, reads, request);
    }
    const { concern } = reading;
    if (concern) {
      // A model tells a faint sign from an ordinary request better than the classifier does.
      const isForModel = concern.kind === 'faint' && this.hasModel && attachments.length === 0;
      const isAnswered = isForModel && (await this.modelPath.answer(turn, request));
      return isAnswered ? this.concerns.offer(turn, concern) : this.concerns.answer(turn, request, concern);
    }
    if (attachments.length > 0) {
      const isAnswered = this.modelPath.canSee(attachments) && (await this.modelPath.answer(turn, request));
      return isAnswered ? undefined : this.attachments.answer(turn, request);
    }

    if (this.quickPath.isConfidential(request)) return this.quickPath.answer(turn, request);
    const { quickPath } = this.settings;
    const needsModel = this.hasModel && !(quickPath && this.quickPath.isSure(request));
    if (needsModel && (await this.modelPath.answer(turn, request))) return offerForms(turn, request);
    if (quickPath) await this.quickPath.answer(turn, request);
    else turn.reply.notice('formsOnly');
  }

  private async ask({ plan, reply, preface, caller }: OpenTurn): Promise<void> {
    const needsLabels = plan.some(({ status }) => status === 'incomplete');
    reply.ask(plan, preface, needsLabels ? await this.catalog.toolsFor(caller) : undefined);
  }
}

/** The person may never have seen what a stopped turn proposed. */
function askedIn({ plan, stream }: OpenTurn): string[] {
  return stream.signal.aborted ? [] : plan.map(({ id }) => id);
}

function inLanguageOf(action: StoredAction, caller: Caller): Caller {
  return { ...caller, locale: localeSchema.parse(action.locale) };
}

function turnAbout(action: StoredAction, caller: Caller, stream: TurnStream): OpenTurn {
  return new OpenTurn(action.conversationId, inLanguageOf(action, caller), stream);
}
