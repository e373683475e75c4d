import type { Caller, Card, PastTurn } from '@atrium/contracts';
import { readAnswer, readAnswerToAll } from '@atrium/language';
import { ChatSettings } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import { CALL_TIMEOUT_MS, FILE_TIMEOUT_MS } from '../../servers/department-client.js';
import { ToolCaller } from '../../servers/tool-caller.js';
import { isOpen, outcomeOf, type StoredAction, toAction } from '../actions/action.js';
import { ConversationStore } from './conversation-store.js';
import { latestOf, type StoredTurn } from './past.js';
import { type PrivateReference, replyWithout, type TurnRecord } from './turn-record.js';

const TURNS_SHOWN = 200;

/** Shows a conversation again, with each action as it stands now. */
@Injectable()
export class PastTurns {
  constructor(
    private readonly conversations: ConversationStore,
    private readonly toolCaller: ToolCaller,
    private readonly settings: ChatSettings,
  ) {}

  async of(caller: Caller, conversationId: string): Promise<PastTurn[]> {
    const { turns, actions } = await this.conversations.pastOf(
      { id: conversationId, asked: [] },
      TURNS_SHOWN,
    );
    return Promise.all(
      turns.map(async (turn, index): Promise<PastTurn> => {
        const { id, message, locale, record } = turn;
        const cards = (record?.cards ?? []).map(async (card) =>
          'private' in card ? this.fetch({ ...caller, locale }, card.private) : card,
        );
        const shown = shownIn(turn, actions);
        const accepted = actions.filter((action) => record?.accepted?.includes(action.id));
        const later = turns.slice(index + 1);
        const askedHere = shown.filter((action) => !later.some((each) => each.record?.asks[action.id]));
        return {
          id,
          message,
          locale,
          state: this.stateOf(turn),
          reply: record ? replyAsOfNow(record, askedHere) : '',
          via: record?.via ?? 'model',
          steps: record?.steps ?? [],
          cards: await Promise.all(cards),
          actions: shown.map(toAction),
          outcome: mayHaveCounted(turn) ? 'unknown' : outcomeOf([...shown, ...accepted]),
          suggestions: record?.suggestions ?? [],
        };
      }),
    );
  }

  /** No live host would still be at work on a turn that is this old. */
  private stateOf({ state, startedAt }: StoredTurn): PastTurn['state'] {
    const isOverdue =
      Date.now() - startedAt.getTime() > this.settings.modelTimeoutMs + FILE_TIMEOUT_MS + CALL_TIMEOUT_MS;
    return state === 'running' && isOverdue ? 'interrupted' : state;
  }

  /** The server checks access anew, so someone who has lost a role no longer sees what it showed them. */
  async fetch(caller: Caller, reference: PrivateReference): Promise<Card> {
    const reply = await this.toolCaller.call(caller, reference, reference.arguments);
    if (reply.status === 'ok') return reply.card;
    const text = reply.status === 'refused' ? reply.refusal.reason : reply.note;
    return { title: reference.title, blocks: [{ type: 'note', text, tone: 'warning' }] };
  }
}

/** A yes whose turn has left no record may have been carried out all the same. */
function mayHaveCounted({ message, record }: StoredTurn): boolean {
  return !record && message !== null && (readAnswer(message) ?? readAnswerToAll(message)?.answer) === 'yes';
}

/** What the turn proposed, and the earlier proposals that it showed again. An edit keeps its place. */
function shownIn({ id, record }: StoredTurn, actions: StoredAction[]): StoredAction[] {
  const own = actions.filter((action) => action.turnId === id && !action.replaced);
  const again = actions
    .filter((action) => action.turnId !== id && record?.asks[action.id] !== undefined)
    .flatMap(({ chainId }) => latestOf(chainId, { actions }) ?? []);
  const placeOf = ({ chainId }: StoredAction): number =>
    actions.findIndex((first) => first.chainId === chainId);
  return [...own, ...again].sort((a, b) => placeOf(a) - placeOf(b));
}

/** "Please confirm" would be wrong above a receipt, or where a later turn asks again. */
function replyAsOfNow({ reply, asks }: TurnRecord, actions: StoredAction[]): string {
  const stillAsked = new Set(actions.filter(isOpen).map(({ id }) => asks[id]));
  const settled = Object.values(asks).filter((words) => !stillAsked.has(words));
  return replyWithout(reply, settled);
}
