import {
  type Caller,
  type Conversation,
  type ConversationList,
  conversationListSchema,
  conversationSchema,
  MAX_SEARCH_LENGTH,
  MAX_TITLE_LENGTH,
} from '@atrium/contracts';
import { storableText } from '@atrium/database';
import { toPage } from '@atrium/mcp-kit';
import { Body, Controller, Delete, Get, Param, Patch, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { ApiRoute } from '../../platform/http/api-route.js';
import { readPageCursor, pageQuerySchema } from '../../platform/http/page-query.js';
import { CurrentCaller, Needs } from '../../identity/auth.guard.js';
import { ConversationSearch, type Found } from '../../assistant/turn/conversation-search.js';
import { ConversationStore, toSummary } from '../../assistant/turn/conversation-store.js';
import { PastTurns } from '../../assistant/turn/past-turns.js';

const keySchema = z.object({ updatedAt: z.iso.datetime().pipe(z.coerce.date()), id: z.uuid() });
const searchSchema = pageQuerySchema.extend({ search: z.string().trim().min(1).max(MAX_SEARCH_LENGTH) });
const renamingSchema = z.object({
  title: z
    .string()
    .overwrite((title) => storableText(title).replaceAll(/\s+/g, ' ').trim())
    .min(1)
    .max(MAX_TITLE_LENGTH),
});

function toList(found: Found[], limit: number): ConversationList {
  const { rows, nextCursor } = toPage(found, limit, ({ updatedAt, id }) => ({ updatedAt, id }));
  return { conversations: rows.map((row) => ({ ...toSummary(row), excerpt: row.excerpt })), nextCursor };
}

@Controller('api/conversations')
export class ConversationsController {
  constructor(
    private readonly conversations: ConversationStore,
    private readonly finder: ConversationSearch,
    private readonly pastTurns: PastTurns,
  ) {}

  @Get()
  @ApiRoute("The caller's conversations, the latest first", conversationListSchema)
  async list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: pageQuerySchema }) { cursor, limit }: z.infer<typeof pageQuerySchema>,
  ): Promise<ConversationList> {
    const found = await this.conversations.list(caller, limit + 1, readPageCursor(cursor, keySchema, caller));
    return toList(found, limit);
  }

  /** A POST, since a proxy logs addresses, and the words may be those of a concern. */
  @Post('search')
  @Needs('tool')
  @ApiRoute("The caller's conversations that hold all these words, the latest first", conversationListSchema)
  async search(
    @CurrentCaller() caller: Caller,
    @Body({ schema: searchSchema }) { search, cursor, limit }: z.infer<typeof searchSchema>,
  ): Promise<ConversationList> {
    const after = readPageCursor(cursor, keySchema, caller);
    return toList(await this.finder.find(caller, search, limit + 1, after), limit);
  }

  @Get(':id')
  @ApiRoute('A conversation with its latest 200 turns', conversationSchema)
  async read(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<Conversation> {
    const conversation = await this.conversations.loadReadable(caller, id);
    return { ...toSummary(conversation), turns: await this.pastTurns.of(caller, id) };
  }

  @Patch(':id')
  @ApiRoute('Rename a conversation')
  async rename(
    @CurrentCaller() caller: Caller,
    @Param('id') id: string,
    @Body({ schema: renamingSchema }) { title }: z.infer<typeof renamingSchema>,
  ): Promise<void> {
    await this.conversations.loadOwned(caller, id);
    await this.conversations.rename(caller, id, title);
  }

  @Delete(':id')
  @ApiRoute('Delete a conversation, and drop what it still proposes')
  async delete(@CurrentCaller() caller: Caller, @Param('id') id: string): Promise<void> {
    await this.conversations.loadOwned(caller, id);
    await this.conversations.delete(id);
  }
}
