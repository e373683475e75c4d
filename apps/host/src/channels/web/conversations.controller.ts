import {
  type Caller,
  type Conversation,
  type ConversationList,
  conversationListSchema,
  conversationSchema,
} from '@atrium/contracts';
import { toPage } from '@atrium/mcp-kit';
import { Controller, Delete, Get, Param, Query } from '@nestjs/common';
import { z } from 'zod';
import { ApiRoute } from '../../platform/http/api-route.js';
import { readPageCursor, pageQuerySchema } from '../../platform/http/page-query.js';
import { CurrentCaller } from '../../identity/auth.guard.js';
import { ConversationStore, toSummary } from '../../assistant/turn/conversation-store.js';
import { PastTurns } from '../../assistant/turn/past-turns.js';

const keySchema = z.object({ updatedAt: z.iso.datetime().pipe(z.coerce.date()), id: z.uuid() });

@Controller('api/conversations')
export class ConversationsController {
  constructor(
    private readonly conversations: ConversationStore,
    private readonly pastTurns: PastTurns,
  ) {}

  @Get()
  @ApiRoute("The caller's conversations, the latest first", conversationListSchema)
  async list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: pageQuerySchema }) { cursor, limit }: z.infer<typeof pageQuerySchema>,
  ): Promise<ConversationList> {
    const found = await this.conversations.list(caller, limit + 1, readPageCursor(cursor, keySchema, caller));
    const { rows, nextCursor } = toPage(found, limit, ({ updatedAt, id }) => ({ updatedAt, id }));
    return { conversations: rows.map(toSummary), nextCursor };
  }

  @Get(':id')
  @ApiRoute('A conversation with its latest 200 turns', conversationSchema)
  async read(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Conversation> {
    const conversation = await this.conversations.loadOwned(caller, id);
    return { ...toSummary(conversation), turns: await this.pastTurns.of(caller, id) };
  }

  @Delete(':id')
  @ApiRoute('Delete a conversation, and drop what it still proposes')
  async delete(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<void> {
    await this.conversations.loadOwned(caller, id);
    await this.conversations.delete(id);
  }
}
