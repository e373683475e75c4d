import { type Caller, hasRole } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import {
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingOutput,
  Refusal,
  tableInput,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { fromTimeColumn, timeWithOffset } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import type { Announcement } from '../generated/prisma/client.js';
import { listCard } from '../tables.js';
import { audienceName, audienceSchema } from './audience.js';
import { senderButtons } from './buttons.js';
import { wholeText } from './delivery.js';
import { messages } from './messages.js';
import { announcementQuery, noSuchAnnouncement } from './received.tools.js';
import { moment } from './send-announcement.tool.js';
import { cancelAnnouncementExamples, listSentAnnouncementsExamples } from './sent.examples.js';

const sentSchema = z.object({
  id: z.string(),
  title: z.string(),
  body: z.string(),
  audience: audienceSchema,
  status: z.enum(['scheduled', 'held', 'sent', 'cancelled', 'retracted', 'unsent']),
  sendAt: z.string(),
  recipients: z.number(),
  /** Null if nobody was asked to. */
  acknowledged: z.number().nullable(),
});

/** HR has everyone's, and a manager their own. */
const sentBy = (caller: Caller): { subject?: string } =>
  hasRole(caller, 'hr') ? {} : { subject: caller.subject };

export async function findSent({ db, caller }: Context, id: string): Promise<Announcement> {
  const found = isUuid(id) && (await db.announcement.findFirst({ where: { id, ...sentBy(caller) } }));
  if (found) return found;
  throw noSuchAnnouncement();
}

export const wrongStatus = (code: string, reason: Message): Refusal =>
  new Refusal({ code, status: 409, reason, nextStep: messages.openAgain() });

const listSent = defineTool({
  name: 'intranet_list_sent_announcements',
  title: messages.sentAnnouncements(),
  description: 'Lists sent and scheduled announcements, with how many got and acknowledged each.',
  permission: ['manager', 'hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'team', order: 70 },
  ...listSentAnnouncementsExamples,
  input: z.object(tableInput(['date'], '-date')),
  output: z.object({ announcements: z.array(sentSchema), ...pagingOutput }),
  present: ({ announcements, nextCursor }, { input }) => ({
    text: messages.listed({ count: announcements.length }),
    card: listCard(
      {
        tool: 'intranet_list_sent_announcements',
        title: messages.sentAnnouncements(),
        columns: [
          { label: messages.when(), sort: 'date' },
          { label: messages.announcement() },
          { label: messages.audience() },
          { label: messages.status() },
          { label: messages.recipients(), numeric: true },
          { label: messages.acknowledged(), numeric: true },
        ],
        rows: announcements.map(({ status, recipients, acknowledged, ...each }) => ({
          cells: [
            moment(each.sendAt),
            wholeText(each),
            audienceName(each.audience),
            messages[status](),
            status === 'sent' ? format.number(recipients) : '',
            status === 'sent' && acknowledged !== null
              ? messages.share({ count: acknowledged, total: recipients })
              : '',
          ],
          followUps: senderButtons(each.id, status),
        })),
        buttons: [{ label: messages.send(), tool: 'intranet_send_announcement', arguments: {} }],
      },
      input,
      nextCursor,
    ),
  }),
});

const cancel = defineTool({
  name: 'intranet_cancel_announcement',
  title: messages.cancel(),
  description: 'Cancels an announcement that is scheduled or held, and not yet sent.',
  permission: ['manager', 'hr'],
  effect: 'change',
  atriumOnly: true,
  ...cancelAnnouncementExamples,
  input: z.object({ id: field.record(messages.announcement(), 'Its id', { listedBy: listSent.name }) }),
  output: z.object({ title: z.string(), body: z.string() }),
  present: ({ title, body }, { preview }) => ({
    text: (preview ? messages.proposeCancelling : messages.didCancel)({ title }),
    card: { title: messages.cancel(), subtitle: title, blocks: [{ type: 'note', text: body }] },
  }),
});

@Injectable()
export class SentAnnouncements {
  @Tool(listSent)
  async list(input: InputOf<typeof listSent>, { db, caller }: Context): Promise<OutputOf<typeof listSent>> {
    const window = tableWindow(input);
    const { rows, nextCursor } = toTablePage(
      await db.announcement.findMany(announcementQuery(sentBy(caller), window)),
      window,
    );
    const counts = await db.recipient.groupBy({
      by: ['announcementId'],
      where: { announcementId: { in: rows.map(({ id }) => id) } },
      _count: { employeeId: true, acknowledgedAt: true },
    });
    const announcements = rows.map((row) => {
      const count = counts.find(({ announcementId: id }) => id === row.id)?._count;
      return sentSchema.parse({
        ...row,
        sendAt: timeWithOffset(fromTimeColumn(row.sendAt, caller.timeZone)),
        recipients: count?.employeeId ?? 0,
        acknowledged: row.acknowledge ? (count?.acknowledgedAt ?? 0) : null,
      });
    });
    return { announcements, nextCursor };
  }

  @Tool(cancel)
  async cancel({ id }: InputOf<typeof cancel>, context: Context): Promise<OutputOf<typeof cancel>> {
    const found = await findSent(context, id);
    const { count } = await context.db.announcement.updateMany({
      where: { id, status: { in: ['scheduled', 'held'] } },
      data: { status: 'cancelled' },
    });
    if (count > 0) return found;
    throw wrongStatus('not_scheduled', messages.notScheduled({ title: found.title }));
  }
}
