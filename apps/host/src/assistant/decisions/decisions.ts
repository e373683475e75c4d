import type { Arguments, Caller, FollowUp } from '@atrium/contracts';
import { ProblemError } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { insufficientScope } from '../../identity/auth.guard.js';
import { Catalog } from '../../servers/catalog.js';
import { awaitingYes } from '../../servers/toolset.js';
import { ActionStore } from '../actions/action-store.js';
import { isAccepted, isOpen, type StoredAction } from '../actions/action.js';
import { messages as actionMessages } from '../actions/messages.js';
import { type Settled, Settlement } from '../actions/settlement.js';
import type { Call } from '../turn/call.js';
import { messages } from '../turn/messages.js';
import type { OpenTurn } from '../turn/open-turn.js';
import { actionsAsked, type Past } from '../turn/past.js';
import { ToolCalls } from '../turn/tool-calls.js';

/** The person's yes, no or edit, whether by a button or in words. No model has a say in it. */
@Injectable()
export class Decisions {
  constructor(
    private readonly actions: ActionStore,
    private readonly settlement: Settlement,
    private readonly catalog: Catalog,
    private readonly tools: ToolCalls,
  ) {}

  /** Commits the plan, and shows what became of each step. */
  async confirm(turn: OpenTurn, plan: StoredAction[]): Promise<Settled> {
    const { caller } = turn;
    // A personal token cannot say yes to what it could not have proposed.
    const toolset = caller.scopes && (await this.catalog.toolsFor(caller));
    if (toolset && !plan.every(({ tool }) => toolset.get(tool))) throw insufficientScope(caller.locale);
    const settled = await this.settlement.confirm(plan, caller);
    await this.report(turn, settled.actions);
    return settled;
  }

  /** Says what a plan as a whole came to, unless all of it was done. False if there was nothing to say. */
  sumUp(turn: OpenTurn, { actions, stopped }: Settled): boolean {
    if (stopped) {
      turn.reply.outages([...new Set(stopped.outages)]);
      turn.reply.notice(stopped.outages.length > 0 ? 'planUnchecked' : 'planStopped');
      return true;
    }
    const statuses = actions.map(({ status }) => status);
    if (
      !statuses.includes('done') ||
      !statuses.some((status) => status === 'refused' || status === 'unknown')
    )
      return false;
    const undoes = actions.flatMap((action) => undoOf(action, turn.caller));
    turn.reply.notice('partlyDone', { undoes: undoes.length });
    turn.suggest(...undoes);
    return true;
  }

  async drop(turn: OpenTurn, plan: StoredAction[]): Promise<void> {
    const current: StoredAction[] = [];
    for (const action of plan) {
      await this.actions.cancel(action.id);
      current.push(await this.actions.reread(action));
    }
    if (current.some(isAccepted)) turn.reply.notice('tooLate');
    await this.report(turn, current);
  }

  /**
   * `changes` go over what was asked for, so that the server chooses anew whatever was left to it.
   * Gives the new action, or else the call that was refused.
   */
  async edit(caller: Caller, old: StoredAction, changes: Arguments): Promise<StoredAction | Call> {
    const closed = new ProblemError(409, 'action_closed', actionMessages.closed()(caller.locale));
    if (!isOpen(old) && old.status !== 'expired') throw closed;
    const tool = awaitingYes(await this.catalog.require(caller, old.tool));
    const input = Object.entries({ ...old.requested, ...changes }).filter(([, value]) => value !== null);
    const call = await this.tools.attempt(caller, tool, Object.fromEntries(input));
    if (call.reply.status !== 'proposed') return call;
    const edited = await this.actions.replace(old, caller, old, call.reply);
    if (!edited) throw closed;
    return edited;
  }

  /** A message that changed or dropped one step of the plan just shown leaves the others in it. */
  async keepRestOfPlan(turn: OpenTurn, past: Past): Promise<void> {
    const asked = actionsAsked(past).filter(isOpen);
    const inTurn = ({ chainId }: StoredAction): StoredAction | undefined =>
      turn.actions.find((action) => action.chainId === chainId);
    const isAmended = asked.some((old) => {
      const now = inTurn(old);
      return now && (now.id !== old.id || now.status === 'cancelled');
    });
    if (!isAmended) return;
    const rest = await Promise.all(
      asked.filter((old) => !inTurn(old)).map((old) => this.actions.reread(old)),
    );
    turn.addActions(rest.filter(isOpen));
  }

  /** Beside an action that was refused or replaced stands the proposal that took its place. */
  private async report(turn: OpenTurn, actions: StoredAction[]): Promise<void> {
    const replaced: StoredAction[] = [];
    for (const action of actions) {
      const isOver = action.status === 'cancelled' || action.status === 'refused';
      const successor = isOver ? await this.actions.successorOf(action) : undefined;
      if (successor) replaced.push(action);
      turn.addActions(successor && isOpen(successor) ? [successor, action] : [action]);
    }
    turn.reply.decided(actions, replaced);
  }
}

/** The receipt's own way back, under a name that tells it from the other steps'. */
function undoOf({ receipt }: StoredAction, { locale }: Caller): FollowUp[] {
  const undoes = receipt?.card.followUps?.filter((followUp) => followUp.undoes) ?? [];
  return undoes.map((undo) => ({
    ...undo,
    label: messages.undo({ done: undoes.length > 1 ? undo.label : (receipt?.text ?? '') })(locale),
  }));
}
