import { button, defineList } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { isoTimeOf } from '@atrium/time';
import { z } from 'zod';
import { announcementQuery, moment, sentBy, statusSchema } from './announcements.js';
import { audienceName, audienceSchema } from './audience.js';
import { senderButtons } from './buttons.js';
import { wholeText } from './delivery.js';
import { messages } from './messages.js';
import { listSentAnnouncementsExamples } from './sent.examples.js';

const sentSchema = z.object({
  id: z.string(),
  title: z.string(),
  body: z.string(),
  audience: audienceSchema,
  status: statusSchema,
  sendAt: z.string(),
  recipients: z.number(),
  /** Null if nobody was asked to. */
  acknowledged: z.number().nullable(),
});

export const listSentAnnouncements = defineList({
  name: 'intranet_list_sent_announcements',
  title: messages.sentAnnouncements(),
  description: 'Lists sent and scheduled announcements, with how many got and acknowledged each.',
  permission: ['manager', 'hr'],
  atriumOnly: true,
  page: { group: 'team', order: 70 },
  ...listSentAnnouncementsExamples,
  sort: { by: ['date'], default: '-date' },
  output: { announcements: z.array(sentSchema) },
  rows: 'announcements',
  columns: [
    { label: messages.when(), cell: (row) => moment(row.sendAt), sort: 'date' },
    { label: messages.announcement(), cell: wholeText },
    { label: messages.audience(), cell: (row) => audienceName(row.audience) },
    { label: messages.status(), cell: (row) => messages[row.status](), status: (row) => row.status },
    {
      label: messages.recipients(),
      cell: (row) => row.status === 'sent' && format.number(row.recipients),
      numeric: true,
    },
    {
      label: messages.acknowledged(),
      cell: ({ status, acknowledged: count, recipients: total }) =>
        status === 'sent' && count !== null && messages.share({ count, total }),
      numeric: true,
    },
  ],
  rowButtons: ({ id, status }) => senderButtons(id, status),
  buttons: () => [button(messages.send(), 'intranet_send_announcement')],
  text: ({ announcements }) => messages.listed({ count: announcements.length }),
  async load(query, { db, caller }) {
    const rows = await db.announcement.findMany(announcementQuery(sentBy(caller), query));
    const counts = await db.recipient.groupBy({
      by: ['announcementId'],
      where: { announcementId: { in: rows.map(({ id }) => id) } },
      _count: { employeeId: true, acknowledgedAt: true },
    });
    const announcements = rows.map((row) => {
      const count = counts.find(({ announcementId: id }) => id === row.id)?._count;
      return sentSchema.parse({
        ...row,
        sendAt: isoTimeOf(row.sendAt, caller.timeZone),
        recipients: count?.employeeId ?? 0,
        acknowledged: row.acknowledge ? (count?.acknowledgedAt ?? 0) : null,
      });
    });
    return { announcements };
  },
});
