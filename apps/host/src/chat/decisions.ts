import { type Arguments, type Caller, localeSchema, type Turn } from '@atrium/contracts';
import { ProblemError } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { ActionStore } from '../actions/action-store.js';
import { isOpen, type StoredAction } from '../actions/action.js';
import { messages as actionMessages } from '../actions/messages.js';
import { Settlement } from '../actions/settlement.js';
import { wordAction } from '../actions/wording.js';
import { ModelPath } from '../agent/model-path.js';
import { ConversationStore } from '../conversations/conversation-store.js';
import { leftAQuestion, type Past } from '../conversations/past.js';
import { insufficientScope } from '../identity/auth.guard.js';
import { Catalog } from '../tools/catalog.js';
import { awaitingYes } from '../tools/toolset.js';
import type { Audience } from '../turns/audience.js';
import { OpenTurn } from '../turns/open-turn.js';
import { TurnTools } from '../turns/turn-tools.js';
import { messages } from './messages.js';

/** The person's yes, no or edit, whether by a button or in words. No model has a say in it. */
@Injectable()
export class Decisions {
  constructor(
    private readonly actions: ActionStore,
    private readonly settlement: Settlement,
    private readonly conversations: ConversationStore,
    private readonly catalog: Catalog,
    private readonly tools: TurnTools,
    private readonly modelPath: ModelPath,
  ) {}

  async confirm(caller: Caller, id: string, audience: Audience): Promise<Turn> {
    const action = await this.actions.own(caller, id);
    const turn = turnAbout(action, caller, audience);
    const outcome = await this.report(turn, await this.settle(action, caller));
    turn.recordFromHere();
    if (await this.goOn(turn, outcome)) await this.conversations.keepContinuation(turn);
    return turn.toTurn();
  }

  async cancel(caller: Caller, id: string, audience: Audience): Promise<Turn> {
    const action = await this.actions.own(caller, id);
    const turn = turnAbout(action, caller, audience);
    await this.drop(turn, action);
    return turn.toTurn();
  }

  /** `changes` go over what was asked for, so that the server chooses anew whatever was left to it. */
  async edit(caller: Caller, id: string, changes: Arguments, audience: Audience): Promise<Turn> {
    const old = await this.actions.own(caller, id);
    const closed = new ProblemError(409, 'action_closed', actionMessages.closed()(caller.locale));
    if (!isOpen(old) && old.status !== 'expired') throw closed;

    const speaker = inLanguageOf(old, caller);
    const tool = awaitingYes(await this.catalog.require(speaker, old.tool));
    const input = Object.entries({ ...old.requested, ...changes }).filter(([, value]) => value !== null);
    const attempt = await this.tools.attempt(speaker, tool, Object.fromEntries(input));
    const edited =
      attempt.reply.status === 'proposed'
        ? await this.actions.replace(old, speaker, old, attempt.reply)
        : old;
    if (!edited) throw closed;

    const turn = new OpenTurn(old.conversationId, speaker, audience);
    if (edited === old) {
      const { words, alternatives } = await this.tools.show(turn, attempt, { actions: [] });
      turn.say(words, actionMessages.stillOpen());
      turn.suggestions.push(...alternatives);
    } else {
      turn.say(wordAction(edited, speaker.locale, tool));
    }
    turn.actions.push(edited);
    return turn.toTurn();
  }

  /** Takes a typed yes or no. False if it answers no proposal, and so is an ordinary message. */
  async answer(turn: OpenTurn, answer: 'yes' | 'no', past: Past): Promise<boolean> {
    const inQuestion = actionsInQuestion(past);
    const [action] = inQuestion;
    if (!action) return false;
    if (inQuestion.length > 1) {
      turn.say(messages.severalWait({ count: inQuestion.length }), actionMessages.nothingChanged());
      turn.actions.push(...inQuestion);
    } else if (answer === 'no') {
      await this.drop(turn, action);
    } else {
      await this.goOn(turn, await this.report(turn, await this.settle(action, turn.caller)));
    }
    return true;
  }

  /** A personal token cannot say yes to what it could not have proposed. */
  private async settle(action: StoredAction, caller: Caller): Promise<StoredAction> {
    if (caller.scopes && !(await this.catalog.toolsFor(caller)).get(action.tool))
      throw insufficientScope(caller.locale);
    return this.settlement.confirm(action, caller);
  }

  private async drop(turn: OpenTurn, action: StoredAction): Promise<void> {
    await this.actions.cancel(action.id);
    const current = await this.actions.reread(action);
    if (['confirmed', 'done', 'unknown'].includes(current.status)) turn.say(actionMessages.tooLate());
    await this.report(turn, current);
  }

  private async report(turn: OpenTurn, action: StoredAction): Promise<StoredAction> {
    const { status } = action;
    const successor =
      status === 'cancelled' || status === 'refused' ? await this.actions.successorOf(action) : undefined;
    const open = successor && isOpen(successor) ? [successor] : [];
    turn.say(
      successor && status === 'cancelled' ? actionMessages.replaced() : await this.word(action, turn.caller),
    );
    for (const next of open) turn.say(await this.word(next, turn.caller));
    turn.actions.push(...open, action);
    return action;
  }

  private async word(action: StoredAction, caller: Caller): Promise<string> {
    const toolset = action.status === 'incomplete' ? await this.catalog.toolsFor(caller) : undefined;
    return wordAction(action, caller.locale, toolset?.get(action.tool));
  }

  /** Once all that a model's turn proposed is decided, the model may take up the rest of the request. */
  private async goOn(turn: OpenTurn, { status, turnId }: StoredAction): Promise<boolean> {
    if (status !== 'done' || !this.modelPath.isConfigured) return false;
    const { turns, actions } = await this.conversations.pastOf(turn.conversationId);
    const past = { turns: turns.filter(({ id }) => id !== turn.turnId), actions };
    const latest = past.turns.at(-1);
    const isUndecided = actions.some(
      (action) => action.turnId === turnId && (isOpen(action) || action.status === 'confirmed'),
    );
    if (latest?.id !== turnId || latest.record?.via !== 'model' || isUndecided) return false;
    if (!(await this.conversations.claimContinuation(turnId))) return false;
    await this.modelPath.goOn(turn, past);
    return true;
  }
}

function inLanguageOf(action: StoredAction, caller: Caller): Caller {
  return { ...caller, locale: localeSchema.parse(action.locale) };
}

function turnAbout(action: StoredAction, caller: Caller, audience: Audience): OpenTurn {
  return new OpenTurn(action.conversationId, inLanguageOf(action, caller), audience);
}

/** The proposals that a bare yes or no could mean. */
function actionsInQuestion({ turns, actions }: Past): StoredAction[] {
  const latest = turns.at(-1);
  // The person may never have seen what a stopped turn proposed.
  const seen = actions.filter(({ turnId }) =>
    turns.some(({ id, state }) => id === turnId && state === 'complete'),
  );
  const justProposed = seen.filter(({ turnId }) => turnId === latest?.id);
  if (justProposed.length === 0 && latest && leftAQuestion(latest)) return [];
  const waiting = seen.filter(({ status }) => status === 'waiting');
  if (waiting.length > 0) return waiting;
  return justProposed.filter(({ status }) => status === 'incomplete' || status === 'expired').slice(-1);
}
