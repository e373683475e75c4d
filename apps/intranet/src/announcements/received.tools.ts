import { isUuid } from '@atrium/database';
import { Directory } from '@atrium/directory';
import {
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingOutput,
  Refusal,
  tableInput,
  tableWindow,
  type TableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { fromTimeColumn, timeWithOffset, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import type { Prisma } from '../generated/prisma/client.js';
import { listCard } from '../tables.js';
import { acknowledgeButton, wholeText } from './delivery.js';
import { messages } from './messages.js';
import { acknowledgeAnnouncementExamples, listAnnouncementsExamples } from './received.examples.js';
import { refuse } from './refusals.js';

const announcementId = field.record(messages.announcement(), 'Its id', {
  listedBy: 'intranet_list_announcements',
});

export const noSuchAnnouncement = (): Refusal => refuse.announcementNotFound();

/** One page of the announcements that match `where` and the search. */
export function announcementQuery(
  where: Prisma.AnnouncementWhereInput,
  { contains, direction, skip, take }: TableWindow,
): Pick<Prisma.AnnouncementFindManyArgs, 'where' | 'orderBy' | 'skip' | 'take'> {
  const text = { contains, mode: 'insensitive' } as const;
  return {
    where: { ...where, OR: contains ? [{ title: text }, { body: text }] : undefined },
    orderBy: [{ sendAt: direction }, { id: 'asc' }],
    skip,
    take,
  };
}

const listAnnouncements = defineTool({
  name: 'intranet_list_announcements',
  title: messages.announcements(),
  description: 'Lists the announcements that the caller received, the latest first.',
  permission: ['employee'],
  effect: 'read',
  page: { group: 'own', order: 70 },
  ...listAnnouncementsExamples,
  input: z.object(tableInput(['date'], '-date')),
  output: z.object({
    announcements: z.array(
      z.object({
        id: z.string(),
        title: z.string(),
        body: z.string(),
        author: z.string().nullable(),
        sentAt: z.string(),
        awaitsAcknowledgement: z.boolean(),
      }),
    ),
    ...pagingOutput,
  }),
  present: ({ announcements, nextCursor }, { input }) => ({
    text: messages.listed({ count: announcements.length }),
    card: listCard(
      {
        tool: 'intranet_list_announcements',
        title: messages.announcements(),
        columns: [
          { label: messages.when(), sort: 'date' },
          { label: messages.from() },
          { label: messages.announcement() },
        ],
        rows: announcements.map((each) => ({
          cells: [format.date(each.sentAt), each.author ?? messages.administrator(), wholeText(each)],
          followUps: each.awaitsAcknowledgement ? [acknowledgeButton(each.id)] : undefined,
        })),
      },
      input,
      nextCursor,
    ),
  }),
});

const acknowledge = defineTool({
  name: 'intranet_acknowledge_announcement',
  title: messages.acknowledge(),
  description: 'Records that the caller has read an announcement.',
  permission: ['employee'],
  effect: 'add',
  atriumOnly: true,
  ...acknowledgeAnnouncementExamples,
  input: z.object({ id: announcementId }),
  output: z.object({ title: z.string(), body: z.string() }),
  present: ({ title, body }, { preview }) => ({
    text: (preview ? messages.proposeAcknowledging : messages.didAcknowledge)({ title }),
    card: { title: messages.acknowledge(), subtitle: title, blocks: [{ type: 'note', text: body }] },
  }),
});

@Injectable()
export class ReceivedAnnouncements {
  constructor(private readonly directory: Directory) {}

  @Tool(listAnnouncements)
  async list(
    input: InputOf<typeof listAnnouncements>,
    { db, caller, employeeId }: Context,
  ): Promise<OutputOf<typeof listAnnouncements>> {
    const window = tableWindow(input);
    const found = await db.announcement.findMany({
      ...announcementQuery({ status: 'sent', recipients: { some: { employeeId } } }, window),
      include: { recipients: { where: { employeeId } } },
    });
    const { rows, nextCursor } = toTablePage(found, window);
    const names = await this.directory.names(
      db,
      rows.flatMap(({ authorId }) => authorId ?? []),
    );
    const announcements = rows.map((row) => ({
      ...row,
      author: names.get(row.authorId ?? '') ?? null,
      sentAt: timeWithOffset(fromTimeColumn(row.sendAt, caller.timeZone)),
      awaitsAcknowledgement: row.acknowledge && !row.recipients[0]?.acknowledgedAt,
    }));
    return { announcements, nextCursor };
  }

  @Tool(acknowledge)
  async acknowledge(
    { id }: InputOf<typeof acknowledge>,
    { db, employeeId, now }: Context,
  ): Promise<OutputOf<typeof acknowledge>> {
    const where = { id, status: 'sent', acknowledge: true, recipients: { some: { employeeId } } };
    const announcement = isUuid(id) && (await db.announcement.findFirst({ where }));
    if (!announcement) throw noSuchAnnouncement();
    await db.recipient.updateMany({
      where: { announcementId: id, employeeId, acknowledgedAt: null },
      data: { acknowledgedAt: toTimeColumn(now) },
    });
    return announcement;
  }
}
