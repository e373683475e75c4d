import { compact, defineTool, facts, field, note } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { excerpt } from '@atrium/tabular';
import { DAY_MS, Temporal, timeWithOffset, toTimeColumn } from '@atrium/time';
import { z } from 'zod';
import type { Context } from '../db.js';
import { moment } from './announcements.js';
import { audienceChoices, audienceName, audienceSchema, findAudience, membersOf } from './audience.js';
import { senderButtons } from './buttons.js';
import { Delivery } from './delivery.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { sendAnnouncementExamples } from './send-announcement.examples.js';

export const sendAnnouncement = defineTool({
  name: 'intranet_send_announcement',
  title: messages.send(),
  description:
    'Sends an announcement to everyone, an office, a department or my-team, now or later. A manager reaches only my-team.',
  permission: ['manager', 'hr'],
  effect: 'add',
  ...sendAnnouncementExamples,
  input: z.object({
    title: field.text(messages.title(), 'A few words; by default the opening of the body').optional(),
    body: field.message(messages.body(), 'The text, as people will read it'),
    audience: field.choice(messages.audience(), 'Who gets it', { choices: audienceChoices }),
    sendAt: field.dateTime(messages.when(), 'Only to send it later', { direction: 'future' }).optional(),
    acknowledge: field
      .flag(messages.askToAcknowledge(), 'Recipients confirm that they have read it')
      .optional(),
  }),
  output: z.object({
    id: z.string(),
    title: z.string(),
    body: z.string(),
    audience: audienceSchema,
    recipients: z.number(),
    status: z.enum(['sent', 'scheduled']),
    sendAt: z.string().nullable(),
    acknowledge: z.boolean(),
  }),
  inject: { delivery: Delivery },
  async run(input, context, { delivery }) {
    const { db, caller } = context;
    const { body, title = excerpt(body), acknowledge = false } = input;
    const audience = await findAudience(context, input.audience);
    const later = input.sendAt ? laterTime(context, input.sendAt) : null;
    const sendAt = toTimeColumn(later ?? context.now);
    const employeeIds = await membersOf(db, audience, sendAt);
    if (employeeIds.length === 0)
      throw audience.kind === 'team'
        ? refuse.emptyTeam()
        : refuse.emptyGroup({ audience: audienceName(audience) });
    const twins = await db.announcement.count({
      where: {
        body,
        audience: { equals: audience },
        status: { in: ['sent', 'scheduled', 'held'] },
        sendAt: { gt: new Date(sendAt.getTime() - DAY_MS), lt: new Date(sendAt.getTime() + DAY_MS) },
      },
    });
    if (twins > 0) context.warn(messages.twin());
    const status = later ? ('scheduled' as const) : ('sent' as const);
    const stored = await db.announcement.create({
      data: {
        subject: caller.subject,
        authorId: caller.employeeId,
        title,
        body,
        audience,
        acknowledge,
        status,
        sendAt,
      },
    });
    if (later) context.undoWith('intranet_cancel_announcement', { id: stored.id });
    else await delivery.deliver(db, stored, employeeIds);
    return {
      ...stored,
      audience,
      status,
      recipients: employeeIds.length,
      sendAt: later && timeWithOffset(later),
    };
  },
  present({ id, title, body, audience, recipients: count, sendAt, acknowledge }, { preview }) {
    const [now, later] = preview
      ? [messages.propose, messages.proposeLater]
      : [messages.onItsWay, messages.isScheduled];
    return {
      text: sendAt ? later({ title, count, at: moment(sendAt) }) : now({ title, count }),
      card: {
        title: messages.announcement(),
        subtitle: title,
        blocks: compact([
          note(body),
          facts([
            [messages.audience(), audienceName(audience)],
            [messages.recipients(), format.number(count)],
            [messages.when(), sendAt ? moment(sendAt) : messages.now()],
          ]),
          acknowledge && note(messages.willAsk(), 'info'),
        ]),
        followUps: sendAt ? senderButtons(id, 'scheduled') : [],
      },
    };
  },
});

function laterTime(context: Context, sendAt: string): Temporal.ZonedDateTime {
  const time = context.time(sendAt);
  const isAfter = (other: Temporal.ZonedDateTime): boolean => Temporal.ZonedDateTime.compare(time, other) > 0;
  if (isAfter(context.now) && !isAfter(context.now.add({ years: 1 }))) return time;
  throw refuse.badSendTime();
}
