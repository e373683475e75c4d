import { isDeepStrictEqual } from 'node:util';
import type { Arguments, Caller, FollowUp, ToolInfo } from '@atrium/contracts';
import { canonicalJson } from '@atrium/mcp-kit';
import { joinSentences } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { ActionStore } from '../actions/action-store.js';
import { isOpen, type StoredAction } from '../actions/action.js';
import { messages as actionMessages } from '../actions/messages.js';
import { type Proposal, Proposals } from '../actions/proposals.js';
import { wordAction } from '../actions/wording.js';
import { quoteAnswer } from '../mounts/wording.js';
import { Servers } from '../tools/servers.js';
import type { ToolFailure, ToolRefusal, ToolReply, ToolSuccess } from '../tools/tool-reply.js';
import { messages } from './messages.js';
import type { OpenTurn } from './open-turn.js';
import type { RecordedCall } from './turn-record.js';

/** A read or a preview that has run, and that nobody has been shown yet. */
export interface Attempt {
  tool: ToolInfo;
  input: Arguments;
  reply: ToolReply | Proposal;
}

export interface Outcome extends Attempt {
  /** What the host would say about it. */
  words: string;
  alternatives: FollowUp[];
  result: RecordedCall['result'];
}

/** The actions from earlier turns that a new proposal may take the place of. */
export interface Earlier {
  actions: StoredAction[];
  /** The one that the person's message asks to change. */
  amended?: StoredAction | undefined;
}

type Shown = Pick<Outcome, 'words' | 'result'>;

export const LONGEST_RESULT = 8000;
const PRIVATE_RESULT = 'Shown to the person. It is private, so you cannot see it: give no figures.';

/** Runs tools within a turn, the same way for a model, the quick path and a form: reads run, writes wait. */
@Injectable()
export class TurnTools {
  constructor(
    private readonly servers: Servers,
    private readonly proposals: Proposals,
    private readonly actions: ActionStore,
  ) {}

  async attempt(caller: Caller, tool: ToolInfo, input: Arguments): Promise<Attempt> {
    const reply = tool.writes
      ? this.proposals.propose(caller, tool, input)
      : this.servers.call(caller, tool, input);
    return { tool, input, reply: await reply };
  }

  /** Adds the step, card or action to the turn, and the call to its latest round. Says nothing. */
  async show(turn: OpenTurn, attempt: Attempt, earlier: Earlier): Promise<Outcome> {
    const { tool, input, reply } = attempt;
    const shown =
      reply.status === 'proposed'
        ? await this.showProposal(turn, tool, reply, earlier)
        : reply.status === 'ok'
          ? showResult(turn, attempt, reply)
          : showSetback(turn, attempt, reply);
    turn.rounds.at(-1)?.push({ tool: tool.name, arguments: input, result: shown.result });
    return {
      ...attempt,
      ...shown,
      alternatives: (reply.status === 'refused' && reply.refusal.alternatives) || [],
    };
  }

  /** One call with no model behind it, so the host has all the words. */
  async use(turn: OpenTurn, tool: ToolInfo, input: Arguments, earlier: Earlier): Promise<Outcome> {
    turn.rounds.push([]);
    const outcome = await this.show(turn, await this.attempt(turn.caller, tool, input), earlier);
    turn.say(outcome.words);
    turn.suggestions.push(...outcome.alternatives);
    return outcome;
  }

  private async showProposal(
    turn: OpenTurn,
    tool: ToolInfo,
    proposal: Proposal,
    earlier: Earlier,
  ): Promise<Shown> {
    const { caller } = turn;
    const twin = turn.actions.find((action) => isOpen(action) && isSame(action, proposal));
    if (twin) return { words: '', result: { lineId: twin.lineId } };

    const old = earlier.actions.findLast(
      (action) =>
        isOpen(action) &&
        action.tool === tool.name &&
        (action === earlier.amended || action.status === 'incomplete' || isSame(action, proposal)),
    );
    const replacement = old && (await this.actions.replace(old, caller, turn, proposal));
    const action = replacement ?? (await this.actions.add(caller, turn, proposal));
    turn.actions.push(action);
    const notice = replacement && old.status === 'waiting' ? actionMessages.replaces()(caller.locale) : '';
    const words = joinSentences([wordAction(action, caller.locale, tool), notice], caller.locale);
    turn.asks[action.id] = words;
    return { words, result: { lineId: action.lineId } };
  }
}

function isSame(action: StoredAction, proposal: Proposal): boolean {
  return (
    action.tool === proposal.tool.name &&
    canonicalJson(action.arguments) === canonicalJson(proposal.arguments)
  );
}

function showResult(turn: OpenTurn, { tool, input }: Attempt, reply: ToolSuccess): Shown {
  const { server, name, title } = tool;
  turn.addStep({ tool: name, title, arguments: input, status: 'ok', data: reply.data });
  if (tool.private) {
    turn.addCard(reply.card, { server, name, title, arguments: reply.reference ?? input });
    return { words: messages.shownPrivately({ title })(turn.caller.locale), result: PRIVATE_RESULT };
  }
  if (reply.card.blocks.length > 0) turn.addCard(reply.card);
  const words = tool.outside ? quoteAnswer(server, reply.text)(turn.caller.locale) : reply.text;
  const data = isDeepStrictEqual(reply.data, { text: reply.text }) ? '' : `\n${JSON.stringify(reply.data)}`;
  return { words, result: cut(reply.text + data, LONGEST_RESULT) };
}

function showSetback(turn: OpenTurn, { tool, input }: Attempt, reply: ToolRefusal | ToolFailure): Shown {
  const { locale } = turn.caller;
  const refusal = reply.status === 'refused' ? reply.refusal : undefined;
  const note =
    reply.status === 'failed'
      ? reply.note
      : joinSentences([reply.refusal.reason, reply.refusal.nextStep], locale);
  turn.addStep({ tool: tool.name, title: tool.title, arguments: input, status: reply.status, note });
  return {
    words: joinSentences([note, tool.writes ? actionMessages.nothingChanged()(locale) : ''], locale),
    result: cut(
      JSON.stringify({ status: reply.status, reason: note, alternatives: refusal?.alternatives }),
      LONGEST_RESULT,
    ),
  };
}

/** Shortens a result for a model, and tells it so. */
export function cut(result: string, length: number): string {
  if (result.length <= length) return result;
  return `${result.slice(0, length).toWellFormed()}\n[Cut short. The person sees all of it.]`;
}
