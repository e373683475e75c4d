import { defineTool, field, type InputOf, Notifier, type OutputOf, Tool } from '@atrium/mcp-kit';
import { toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { audienceName, audienceSchema, membersOf } from './audience.js';
import { RELEASE, RETRACT } from './buttons.js';
import { Delivery } from './delivery.js';
import { messages } from './messages.js';
import { findSent, wrongStatus } from './sent.tools.js';
import { releaseExamples, retractExamples } from './corrections.examples.js';
import { refuse } from './refusals.js';

const input = z.object({
  id: field.record(messages.announcement(), 'Its id', { listedBy: 'intranet_list_sent_announcements' }),
});
const output = z.object({ title: z.string(), body: z.string(), recipients: z.number() });

const release = defineTool({
  name: RELEASE,
  title: messages.release(),
  description: 'Sends an announcement that was held because it was long overdue or its author had left.',
  permission: ['manager', 'hr'],
  effect: 'change',
  atriumOnly: true,
  ...releaseExamples,
  input,
  output,
  present: ({ title, body, recipients: count }, { preview }) => ({
    text: (preview ? messages.propose : messages.onItsWay)({ title, count }),
    card: { title: messages.announcement(), subtitle: title, blocks: [{ type: 'note', text: body }] },
  }),
});

const retract = defineTool({
  name: RETRACT,
  title: messages.retract(),
  description: "Takes a sent announcement off its recipients' lists, and tells them to disregard it.",
  permission: ['manager', 'hr'],
  effect: 'change',
  atriumOnly: true,
  ...retractExamples,
  input,
  output,
  present: ({ title, body, recipients: count }, { preview }) => ({
    text: (preview ? messages.proposeRetracting : messages.didRetract)({ title, count }),
    card: { title: messages.retract(), subtitle: title, blocks: [{ type: 'note', text: body }] },
  }),
});

@Injectable()
export class AnnouncementCorrections {
  constructor(
    private readonly delivery: Delivery,
    private readonly notifier: Notifier,
  ) {}

  @Tool(release)
  async release({ id }: InputOf<typeof release>, context: Context): Promise<OutputOf<typeof release>> {
    const { db } = context;
    const found = await findSent(context, id);
    const sendAt = toTimeColumn(context.now);
    const { count } = await db.announcement.updateMany({
      where: { id, status: 'held' },
      data: { status: 'sent', sendAt },
    });
    if (count === 0) throw wrongStatus('not_held', messages.notHeld({ title: found.title }));
    const audience = audienceSchema.parse(found.audience);
    const employeeIds = await membersOf(db, audience, sendAt);
    if (employeeIds.length === 0) throw refuse.emptyAudience({ audience: audienceName(audience) });
    await this.delivery.deliver(db, found, employeeIds);
    return { ...found, recipients: employeeIds.length };
  }

  @Tool(retract)
  async retract({ id }: InputOf<typeof retract>, context: Context): Promise<OutputOf<typeof retract>> {
    const { db } = context;
    const found = await findSent(context, id);
    const { title } = found;
    const { count } = await db.announcement.updateMany({
      where: { id, status: 'sent' },
      data: { status: 'retracted' },
    });
    if (count === 0) throw wrongStatus('not_sent', messages.notSent({ title }));
    const recipients = await db.recipient.findMany({
      where: { announcementId: id },
      select: { employeeId: true },
    });
    await this.notifier.broadcast(
      db,
      recipients.map(({ employeeId }) => employeeId),
      { kind: 'announcement', text: messages.disregard({ title }) },
    );
    return { ...found, recipients: recipients.length };
  }
}
