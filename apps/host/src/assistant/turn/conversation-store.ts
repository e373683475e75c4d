import {
  type Caller,
  type ConversationList,
  hasScope,
  localeSchema,
  MAX_TITLE_LENGTH,
} from '@atrium/contracts';
import { Database, isUuid } from '@atrium/database';
import { ProblemError } from '@atrium/service';
import { Clock } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { ActionStore } from '../actions/action-store.js';
import { type Db, toJsonColumn } from '../../platform/db.js';
import type { Conversation, TurnState, Prisma } from '../../generated/prisma/client.js';
import type { OpenTurn } from './open-turn.js';
import { handlingOf } from './turn-stats.js';
import type { TurnRecord } from './turn-record.js';
import { messages } from './messages.js';
import { type Past, TURNS_RECALLED } from './past.js';
import { conversationsOf } from '../../identity/sign-ins/restrictions.js';

/** A place in the list of conversations. */
export type ListKey = Pick<Conversation, 'updatedAt' | 'id'>;

/** A token that may not read confidential reports may not read what was said of them in chat. */
function readableBy(caller: Caller): Prisma.ConversationWhereInput {
  const confidential = { record: { path: ['confidential'], equals: true } };
  return { ...conversationsOf(caller), ...(!hasScope(caller, 'pay') && { turns: { none: confidential } }) };
}

@Injectable()
export class ConversationStore {
  constructor(
    private readonly database: Database<Db>,
    private readonly actions: ActionStore,
    private readonly clock: Clock,
  ) {}

  /** Another person's conversation looks like one that does not exist. */
  loadOwned(caller: Caller, id: string): Promise<Conversation> {
    return this.load(caller, id, conversationsOf(caller));
  }

  /** For showing its earlier turns. */
  loadReadable(caller: Caller, id: string): Promise<Conversation> {
    return this.load(caller, id, readableBy(caller));
  }

  private async load(
    caller: Caller,
    id: string,
    among: Prisma.ConversationWhereInput,
  ): Promise<Conversation> {
    const found =
      isUuid(id) && (await this.database.client.conversation.findFirst({ where: { ...among, id } }));
    if (!found)
      throw new ProblemError(404, 'unknown_conversation', messages.unknownConversation()(caller.locale));
    return found;
  }

  async pastOf(
    { id: conversationId, asked }: Pick<Conversation, 'id' | 'asked'>,
    most: number = TURNS_RECALLED,
  ): Promise<Past> {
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
      asked,
      actions: await this.actions.ofTurns(
        conversationId,
        turns.map(({ id }) => id),
      ),
    };
  }

  /** Stores the message before it is answered, so that a crash cannot lose it. The conversation passes to the
   * writer's sign-in, or whoever began it with an admin's link would read what the person adds. */
  async begin({ turnId, conversationId, caller }: OpenTurn, message: string): Promise<void> {
    const title = Array.from(message.replace(/\s+/g, ' ')).slice(0, MAX_TITLE_LENGTH).join('');
    await this.database.client.$executeRaw`
      WITH conversation AS (
        INSERT INTO conversations (id, account_id, title, updated_at, sign_in_id, address)
        VALUES (${conversationId}::uuid, ${caller.subject}::uuid, ${title}, ${this.clock.date()},
          ${caller.signIn?.id ?? null}::uuid, ${caller.signIn?.address ?? null})
        ON CONFLICT (id) DO UPDATE SET updated_at = excluded.updated_at, sign_in_id = excluded.sign_in_id, address = excluded.address
        RETURNING id)
      INSERT INTO turns (id, conversation_id, message, locale, state)
      SELECT ${turnId}::uuid, id, ${message}, ${caller.locale}, 'running' FROM conversation`;
  }

  async end(turn: OpenTurn, isComplete: boolean): Promise<void> {
    const db = this.database.client;
    const state: TurnState = isComplete ? 'complete' : 'stopped';
    await db.$executeRaw`
      UPDATE turns SET state = ${state}::turn_state, record = ${recordOf(turn)}::text::jsonb WHERE id = ${turn.turnId}::uuid`;
    await db.$executeRaw`
      INSERT INTO turn_stats (at, channel, via, outcome, milliseconds)
      VALUES (${this.clock.date()}, ${turn.caller.channel}, ${turn.via}, ${handlingOf(turn, isComplete)},
        ${Math.round(performance.now() - turn.startedAt)})`;
  }

  /** Stores what followed a button's yes beyond its receipts, if anything did. */
  async addSequel(turn: OpenTurn): Promise<void> {
    if (!turn.reply.recorded && turn.steps.length === 0) return;
    const state: TurnState = turn.stream.signal.aborted ? 'stopped' : 'complete';
    await this.database.client.$executeRaw`
      INSERT INTO turns (id, conversation_id, locale, state, record)
      SELECT ${turn.turnId}::uuid, id, ${turn.caller.locale}, ${state}::turn_state, ${recordOf(turn)}::text::jsonb
      FROM conversations WHERE id = ${turn.conversationId}::uuid`;
  }

  /** Sets the proposals that a typed yes would answer. */
  async ask(conversationId: string, asked: string[]): Promise<void> {
    await this.database.client.conversation.updateMany({ where: { id: conversationId }, data: { asked } });
  }

  /** An edit takes its action's place among those asked, and a drop leaves the rest. Anything else begins anew. */
  async askInstead(conversationId: string, oldId: string, newIds: string[]): Promise<void> {
    await this.database.client.$executeRaw`
      UPDATE conversations SET asked = CASE WHEN ${oldId}::uuid = ANY (asked)
        THEN asked[:array_position(asked, ${oldId}::uuid) - 1] || ${newIds}::uuid[] || asked[array_position(asked, ${oldId}::uuid) + 1:]
        ELSE ${newIds}::uuid[] END
      WHERE id = ${conversationId}::uuid`;
  }

  /** True for only one of those who ask. */
  async claimContinuation(turnId: string): Promise<boolean> {
    const { count } = await this.database.client.turn.updateMany({
      where: { id: turnId, continued: false },
      data: { continued: true },
    });
    return count > 0;
  }

  /** As with a message, the conversation passes to the writer's sign-in. It keeps its place in the list. */
  async rename({ signIn }: Caller, id: string, title: string): Promise<void> {
    await this.database.client.conversation.updateMany({
      where: { id },
      data: { title, signInId: signIn?.id ?? null, address: signIn?.address ?? null },
    });
  }

  async list(caller: Caller, limit: number | undefined, after?: ListKey): Promise<Conversation[]> {
    const older = after && [
      { updatedAt: { lt: after.updatedAt } },
      { updatedAt: after.updatedAt, id: { lt: after.id } },
    ];
    return this.database.client.conversation.findMany({
      where: { AND: [readableBy(caller), { OR: older }] },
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

function recordOf(turn: OpenTurn): string {
  return JSON.stringify(toJsonColumn(turn.toRecord()));
}

export function toSummary({ id, title, updatedAt }: Conversation): ConversationList['conversations'][number] {
  return { id, title, updatedAt: updatedAt.toISOString() };
}
