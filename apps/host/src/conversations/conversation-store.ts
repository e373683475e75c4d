import { type Caller, type ConversationList, localeSchema, type Turn } from '@atrium/contracts';
import { Database, isUuid } from '@atrium/database';
import { observe, ProblemError } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { ActionStore } from '../actions/action-store.js';
import { type Db, toJsonColumn } from '../db.js';
import type { Conversation, TurnState } from '../generated/prisma/client.js';
import { TURN } from '../operations.js';
import type { OpenTurn } from '../turns/open-turn.js';
import { outcomeOf } from '../turns/turn-outcome.js';
import type { TurnRecord } from '../turns/turn-record.js';
import { messages } from './messages.js';
import type { Past } from './past.js';

export const TURNS_RECALLED = 40;
const TITLE_LENGTH = 80;

@Injectable()
export class ConversationStore {
  constructor(
    private readonly database: Database<Db>,
    private readonly actions: ActionStore,
    private readonly clock: Clock,
  ) {}

  /** Another person's conversation looks like one that does not exist. */
  async own({ subject, locale }: Caller, id: string): Promise<Conversation> {
    const found =
      isUuid(id) &&
      (await this.database.client.conversation.findFirst({ where: { id, accountId: subject } }));
    if (!found) throw new ProblemError(404, 'unknown_conversation', messages.unknownConversation()(locale));
    return found;
  }

  async pastOf(conversationId: string, most: number = TURNS_RECALLED): Promise<Past> {
    const rows = await this.database.client.turn.findMany({
      where: { conversationId },
      orderBy: { position: 'desc' },
      take: most,
    });
    const turns = rows.toReversed().map((row) => ({
      ...row,
      locale: localeSchema.parse(row.locale),
      record: row.record as TurnRecord | null,
    }));
    return {
      turns,
      actions: await this.actions.ofTurns(
        conversationId,
        turns.map(({ id }) => id),
      ),
    };
  }

  keep(turn: OpenTurn, message: string, answer: () => Promise<void>): Promise<Turn> {
    return observe(
      TURN,
      { channel: turn.caller.channel },
      () => this.store(turn, message, answer),
      ({ via }) => ({ via, outcome: outcomeOf(turn, message, !turn.audience.signal.aborted) }),
    );
  }

  /** Stores the message before `answer` runs, so that a crash cannot lose it, and the outcome afterwards. */
  private async store(turn: OpenTurn, message: string, answer: () => Promise<void>): Promise<Turn> {
    const { turnId: id, conversationId, caller } = turn;
    const began = performance.now();
    const title = Array.from(message.replace(/\s+/g, ' ')).slice(0, TITLE_LENGTH).join('');
    await this.database.prepared.$executeRaw`
      WITH conversation AS (
        INSERT INTO conversations (id, account_id, title, updated_at)
        VALUES (${conversationId}::uuid, ${caller.subject}::uuid, ${title}, ${this.clock.date()})
        ON CONFLICT (id) DO UPDATE SET updated_at = excluded.updated_at RETURNING id)
      INSERT INTO turns (id, conversation_id, message, locale, state)
      SELECT ${id}::uuid, id, ${message}, ${caller.locale}, 'running' FROM conversation`;

    let state: TurnState = 'stopped';
    try {
      await answer();
      if (!turn.audience.signal.aborted) state = 'complete';
    } finally {
      const record = JSON.stringify(toJsonColumn(turn.toRecord()));
      await this.database.prepared.$executeRaw`
        WITH stored AS (UPDATE turns SET state = ${state}, record = ${record} WHERE id = ${id})
        INSERT INTO turn_stats (at, channel, via, outcome, milliseconds)
        VALUES (${this.clock.date()}, ${caller.channel}, ${turn.via}, ${outcomeOf(turn, message, state === 'complete')},
                ${Math.round(performance.now() - began)})`;
    }
    return turn.toTurn();
  }

  /** Stores what the model went on to do after a button's yes, if it did anything. */
  async keepContinuation(turn: OpenTurn): Promise<void> {
    const record = turn.toRecord();
    if (!record.reply && record.steps.length === 0) return;
    const state = turn.audience.signal.aborted ? 'stopped' : 'complete';
    await this.database.client.$executeRaw`
      INSERT INTO turns (id, conversation_id, locale, state, record)
      SELECT ${turn.turnId}::uuid, id, ${turn.caller.locale}, ${state}::turn_state, ${JSON.stringify(toJsonColumn(record))}::text::jsonb
      FROM conversations WHERE id = ${turn.conversationId}::uuid`;
  }

  /** True for only one of those who ask. */
  async claimContinuation(turnId: string): Promise<boolean> {
    const { count } = await this.database.client.turn.updateMany({
      where: { id: turnId, continued: false },
      data: { continued: true },
    });
    return count > 0;
  }

  async list(
    caller: Caller,
    limit: number,
    after?: { updatedAt: Date; id: string },
  ): Promise<Conversation[]> {
    const older = after && [
      { updatedAt: { lt: after.updatedAt } },
      { updatedAt: after.updatedAt, id: { lt: after.id } },
    ];
    return this.database.client.conversation.findMany({
      where: { accountId: caller.subject, OR: older },
      orderBy: [{ updatedAt: 'desc' }, { id: 'desc' }],
      take: limit,
    });
  }

  /** Actions that got a yes stay, since their outcome must still be settled and shown. */
  async delete(id: string): Promise<void> {
    await this.database.transaction(async (db) => {
      await db.action.deleteMany({
        where: { conversationId: id, status: { in: ['incomplete', 'waiting', 'cancelled'] } },
      });
      await db.conversation.deleteMany({ where: { id } });
    });
  }
}

export function toSummary({ id, title, updatedAt }: Conversation): ConversationList['conversations'][number] {
  return { id, title, updatedAt: updatedAt.toISOString() };
}
