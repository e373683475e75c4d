import {
  type CallContext,
  defineTool,
  type InputOf,
  type OutputOf,
  pagingOutput,
  tableInput,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Db } from '../../platform/db.js';
import { formatTime, localTime } from '../../platform/local-time.js';
import { common } from '../../platform/messages.js';
import { messages } from './messages.js';

const listFeedback = defineTool({
  name: 'system_list_feedback',
  title: messages.feedback(),
  description: 'The messages and replies that their authors chose to share, with their comments.',
  permission: ['admin'],
  effect: 'read',
  consoleOnly: true,
  page: { group: 'admin', order: 50 },
  input: z.object(tableInput(['at'], '-at')),
  output: z.object({
    feedback: z.array(
      z.object({
        at: z.string(),
        who: z.string(),
        message: z.string(),
        reply: z.string().nullable(),
        comment: z.string(),
      }),
    ),
    ...pagingOutput,
  }),
  present: ({ feedback }) => ({
    text: feedback.length > 0 ? common.rowsShown({ count: feedback.length }) : messages.none(),
    card: {
      title: messages.feedback(),
      subtitle: messages.about(),
      blocks: [
        {
          type: 'table',
          columns: [
            { label: common.when(), sort: '-at' },
            ...[common.who(), messages.message(), messages.reply(), messages.comment()].map((label) => ({
              label,
            })),
          ],
          rows: feedback.map(({ at, who, message, reply, comment }) => ({
            cells: [formatTime(at), who, message, reply ?? messages.withheld(), comment],
          })),
        },
      ],
    },
  }),
});

@Injectable()
export class ListFeedback {
  @Tool(listFeedback)
  async list(
    input: InputOf<typeof listFeedback>,
    { db, caller }: CallContext<Db>,
  ): Promise<OutputOf<typeof listFeedback>> {
    const window = tableWindow(input);
    const match = { contains: window.contains, mode: 'insensitive' } as const;
    const byAuthor = {
      turn: { conversation: { account: { OR: [{ email: match }, { employee: { name: match } }] } } },
    };
    const found = await db.feedback.findMany({
      where: {
        OR: window.contains
          ? [{ message: match }, { reply: match }, { comment: match }, byAuthor]
          : undefined,
      },
      include: {
        turn: {
          select: { conversation: { select: { account: { select: { email: true, employee: true } } } } },
        },
      },
      orderBy: [{ at: window.direction }, { turnId: 'asc' }],
      skip: window.skip,
      take: window.take,
    });
    const { rows, nextCursor } = toTablePage(found, window);
    const feedback = rows.map(({ at, turn, message, reply, comment }) => {
      const { email, employee } = turn.conversation.account;
      return {
        at: localTime(at.toISOString(), caller.timeZone),
        who: employee?.name ?? email,
        message,
        reply,
        comment,
      };
    });
    return { feedback, nextCursor };
  }
}
