import { isUuid } from '@atrium/database';
import { defineTool, field, note } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import { messages } from './messages.js';
import { acknowledgeAnnouncementExamples } from './received.examples.js';
import { refuse } from './refusals.js';

export const acknowledgeAnnouncement = defineTool({
  name: 'intranet_acknowledge_announcement',
  title: messages.acknowledge(),
  description: 'Records that the caller has read an announcement.',
  permission: ['employee'],
  effect: 'add',
  atriumOnly: true,
  ...acknowledgeAnnouncementExamples,
  input: z.object({
    id: field.record(messages.announcement(), 'Its id', { listedBy: 'intranet_list_announcements' }),
  }),
  output: z.object({ title: z.string(), body: z.string() }),
  async run({ id }, { db, employeeId, now }) {
    const where = { id, status: 'sent', recipients: { some: { employeeId } } };
    const announcement = isUuid(id) && (await db.announcement.findFirst({ where }));
    if (!announcement) throw refuse.announcementNotFound();
    await db.recipient.updateMany({
      where: { announcementId: id, employeeId, acknowledgedAt: null },
      data: { acknowledgedAt: toTimeColumn(now) },
    });
    return announcement;
  },
  present: ({ title, body }, { preview }) => ({
    text: (preview ? messages.proposeAcknowledging : messages.didAcknowledge)({ title }),
    card: { title: messages.acknowledge(), subtitle: title, blocks: [note(body)] },
  }),
});
