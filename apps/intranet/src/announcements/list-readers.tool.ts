import { button, defineList, field, note } from '@atrium/mcp-kit';
import { format, sentences } from '@atrium/messages';
import { isoTimeOf } from '@atrium/time';
import { z } from 'zod';
import { findSent, moment, nextReminderAt, sentBy, statusSchema } from './announcements.js';
import { READERS, REMIND } from './buttons.js';
import { messages } from './messages.js';
import { listReadersExamples } from './readers.examples.js';
import { readersOf } from './readers.js';

const reader = z.object({
  employeeId: z.string(),
  name: z.string(),
  department: z.string().nullable(),
  acknowledgedAt: z.string().nullable(),
  hasLeft: z.boolean(),
});

const announcement = z.object({
  id: z.string(),
  title: z.string(),
  status: statusSchema,
  sendAt: z.string(),
  acknowledge: z.boolean(),
  remindedAt: z.string().nullable(),
  mayRemind: z.boolean(),
});

const choices = [
  { value: 'unread', label: messages.unread() },
  { value: 'read', label: messages.read() },
];

export const listReaders = defineList({
  name: READERS,
  title: messages.readers(),
  description:
    'Lists who has and who has not acknowledged an announcement, those who have not first. For its author and HR.',
  permission: ['manager', 'hr'],
  page: { group: 'team', order: 71 },
  ...listReadersExamples,
  filters: {
    id: field
      .record(messages.announcement(), 'Its id; by default the latest that was sent', {
        listedBy: 'intranet_list_sent_announcements',
      })
      .optional(),
    status: field
      .custom('choice', z.enum(['unread', 'read']))(messages.status(), 'Only these', { choices })
      .optional(),
  },
  sort: { by: ['read', 'name'], default: 'read' },
  output: {
    announcement: announcement.nullable(),
    recipients: z.number(),
    acknowledged: z.number(),
    readers: z.array(reader),
  },
  rows: 'readers',
  columns: [
    { label: messages.person(), cell: (row) => row.name, person: (row) => row.employeeId, sort: 'name' },
    { label: messages.department(), cell: (row) => row.department },
    {
      label: messages.status(),
      cell: (row) =>
        row.acknowledgedAt ? messages.read() : row.hasLeft ? messages.leftUnread() : messages.unread(),
      status: (row) => (row.acknowledgedAt ? 'done' : row.hasLeft ? 'neutral' : 'waiting'),
    },
    {
      label: messages.readAt(),
      cell: (row) => row.acknowledgedAt && moment(row.acknowledgedAt),
      sort: 'read',
    },
  ],
  heading: ({ announcement: shown }) => shown?.title ?? messages.readers(),
  subtitle: ({ announcement: shown }) =>
    shown
      ? sentences(
          messages.timing({ status: messages[shown.status](), at: moment(shown.sendAt) }),
          shown.remindedAt !== null && messages.lastReminded({ at: moment(shown.remindedAt) }),
        )
      : undefined,
  text: ({ announcement: shown, acknowledged: count, recipients: total }) =>
    shown ? messages.readBy({ title: shown.title, count, total }) : messages.listed({ count: 0 }),
  blocks: (rows, { announcement: shown, recipients, acknowledged }) => [
    recipients > 0 && {
      type: 'facts',
      layout: 'figures',
      items: [
        { label: messages.recipients(), value: format.number(recipients) },
        { label: messages.read(), value: format.number(acknowledged) },
        { label: messages.unread(), value: format.number(recipients - acknowledged) },
      ],
    },
    recipients > 0 && !shown?.acknowledge && note(messages.notAsked(), 'info'),
    rows,
  ],
  buttons: ({ announcement: shown }) => [
    shown?.mayRemind && button(messages.remind(), REMIND, { id: shown.id }),
  ],
  async load({ id, status, ...query }, context) {
    const { db, caller, now } = context;
    const found = id
      ? await findSent(context, id)
      : await db.announcement.findFirst({
          where: { status: 'sent', ...sentBy(caller) },
          orderBy: [{ sendAt: 'desc' }, { id: 'asc' }],
        });
    if (!found) return { announcement: null, recipients: 0, acknowledged: 0, readers: [] };
    const counts = await db.recipient.count({
      where: { announcementId: found.id },
      select: { _all: true, acknowledgedAt: true },
    });
    const readers = await readersOf(context, found.id, { ...query, hasRead: status && status === 'read' });
    const local = (time: Date | null): string | null => time && isoTimeOf(time, caller.timeZone);
    const isAwaited = found.status === 'sent' && found.acknowledge && counts.acknowledgedAt < counts._all;
    return {
      announcement: {
        ...found,
        status: statusSchema.parse(found.status),
        sendAt: isoTimeOf(found.sendAt, caller.timeZone),
        remindedAt: local(found.remindedAt),
        mayRemind: isAwaited && !nextReminderAt(found, now),
      },
      recipients: counts._all,
      acknowledged: counts.acknowledgedAt,
      readers: readers.map((row) => ({ ...row, acknowledgedAt: local(row.acknowledgedAt) })),
    };
  },
});
