import { defineTool, note, Notifier } from '@atrium/mcp-kit';
import { z } from 'zod';
import { changeStatus, sentInput } from './announcements.js';
import { RETRACT } from './buttons.js';
import { retractExamples } from './corrections.examples.js';
import { messages } from './messages.js';

export const retractAnnouncement = defineTool({
  name: RETRACT,
  title: messages.retract(),
  description: "Takes a sent announcement off its recipients' lists, and tells them to disregard it.",
  permission: ['manager', 'hr'],
  effect: 'change',
  atriumOnly: true,
  ...retractExamples,
  input: sentInput,
  output: z.object({ title: z.string(), body: z.string(), recipients: z.number() }),
  inject: { notifier: Notifier },
  async run({ id }, context, { notifier }) {
    const { db } = context;
    const found = await changeStatus(context, id, { status: 'retracted' });
    const recipients = await db.recipient.findMany({
      where: { announcementId: id },
      select: { employeeId: true },
    });
    await notifier.broadcast(
      db,
      recipients.map(({ employeeId }) => employeeId),
      { kind: 'announcement', text: messages.disregard({ title: found.title }) },
    );
    return { ...found, recipients: recipients.length };
  },
  present: ({ title, body, recipients: count }, { preview }) => ({
    text: (preview ? messages.proposeRetracting : messages.didRetract)({ title, count }),
    card: { title: messages.retract(), subtitle: title, blocks: [note(body)] },
  }),
});
