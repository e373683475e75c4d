import {
  type Caller,
  type Conversation,
  type ConversationList,
  conversationListSchema,
  conversationSchema,
} from '@atrium/contracts';
import { readCursor, Refusal, toPage } from '@atrium/mcp-kit';
import { Controller, Delete, Get, Param, Query } from '@nestjs/common';
import { z } from 'zod';
import { Answers } from '../http/answers.js';
import { refusalAsProblem } from '../http/refusal.js';
import { CurrentCaller } from '../identity/auth.guard.js';
import { ConversationStore, toSummary } from './conversation-store.js';
import { PastTurns } from './past-turns.js';

const querySchema = z.object({
  cursor: z.string().max(1000).optional(),
  limit: z.coerce.number().int().min(1).max(200).default(30),
});
const keySchema = z.object({ updatedAt: z.iso.datetime().pipe(z.coerce.date()), id: z.uuid() });

@Controller('api/conversations')
export class ConversationsController {
  constructor(
    private readonly conversations: ConversationStore,
    private readonly pastTurns: PastTurns,
  ) {}

  @Get()
  @Answers("The caller's conversations, the latest first", conversationListSchema)
  async list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: querySchema }) { cursor, limit }: z.infer<typeof querySchema>,
  ): Promise<ConversationList> {
    const found = await this.conversations.list(caller, limit + 1, keyIn(cursor, caller));
    const { rows, nextCursor } = toPage(found, limit, ({ updatedAt, id }) => ({ updatedAt, id }));
    return { conversations: rows.map(toSummary), nextCursor };
  }

  @Get(':id')
  @Answers('A conversation with its latest 200 turns', conversationSchema)
  async read(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Conversation> {
    const conversation = await this.conversations.own(caller, id);
    return { ...toSummary(conversation), turns: await this.pastTurns.of(caller, id) };
  }

  @Delete(':id')
  @Answers('Delete a conversation, and drop what it still proposes')
  async delete(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<void> {
    await this.conversations.own(caller, id);
    await this.conversations.delete(id);
  }
}

function keyIn(cursor: string | undefined, { locale }: Caller): z.infer<typeof keySchema> | undefined {
  try {
    return readCursor(cursor, keySchema);
  } catch (error) {
    throw error instanceof Refusal ? refusalAsProblem(error.detail(locale)) : error;
  }
}
