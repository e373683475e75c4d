import { Directory } from '@atrium/directory';
import { defineList } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { isoTimeOf } from '@atrium/time';
import { z } from 'zod';
import { announcementQuery } from './announcements.js';
import { acknowledgeButton, wholeText } from './delivery.js';
import { messages } from './messages.js';
import { listAnnouncementsExamples } from './received.examples.js';

const received = z.object({
  id: z.string(),
  title: z.string(),
  body: z.string(),
  author: z.string().nullable(),
  sentAt: z.string(),
  awaitsAcknowledgement: z.boolean(),
});

export const listAnnouncements = defineList({
  name: 'intranet_list_announcements',
  title: messages.announcements(),
  description: 'Lists the announcements that the caller received, the latest first.',
  permission: ['employee'],
  page: { group: 'own', order: 70 },
  ...listAnnouncementsExamples,
  sort: { by: ['date'], default: '-date' },
  output: { announcements: z.array(received) },
  rows: 'announcements',
  columns: [
    { label: messages.when(), cell: (row) => format.date(row.sentAt), sort: 'date' },
    {
      label: messages.from(),
      cell: (row) => row.author ?? messages.administrator(),
      person: (row) => row.author,
    },
    { label: messages.announcement(), cell: wholeText },
  ],
  rowButtons: (row) => [row.awaitsAcknowledgement && acknowledgeButton(row.id)],
  text: ({ announcements }) => messages.listed({ count: announcements.length }),
  inject: { directory: Directory },
  async load(query, { db, caller, employeeId }, { directory }) {
    const rows = await db.announcement.findMany({
      ...announcementQuery({ status: 'sent', recipients: { some: { employeeId } } }, query),
      include: { recipients: { where: { employeeId } } },
    });
    const authorIds = rows.flatMap(({ authorId }) => authorId ?? []);
    const names = await directory.names(db, authorIds);
    const announcements = rows.map((row) => ({
      ...row,
      author: names.get(row.authorId ?? '') ?? null,
      sentAt: isoTimeOf(row.sendAt, caller.timeZone),
      awaitsAcknowledgement: row.acknowledge && !row.recipients[0]?.acknowledgedAt,
    }));
    return { announcements };
  },
});
