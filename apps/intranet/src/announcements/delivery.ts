import { Directory, hasLeft } from '@atrium/directory';
import { Jobs } from '@atrium/jobs';
import { button, type FollowUpDraft, Notifier } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { isoTimeOf, type Temporal, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import type { Announcement } from '../generated/prisma/client.js';
import { audienceSchema, membersOf } from './audience.js';
import { senderButtons } from './buttons.js';
import { messages } from './messages.js';

/** Longer than an outage over a weekend. After that, what it says may no longer be true. */
const LATEST_HOURS = 72;

export function acknowledgeButton(id: string): FollowUpDraft {
  return button(messages.acknowledge(), 'intranet_acknowledge_announcement', { id });
}

/** A title that only repeats the opening of the text is left out. */
export function wholeText({ title, body }: { title: string; body: string }): string {
  return body.startsWith(title.replace(/…$/, '')) ? body : `${title}\n${body}`;
}

/** Recipients and their notifications are stored in one transaction, which is why each is told exactly once. */
@Injectable()
export class Delivery {
  constructor(
    private readonly notifier: Notifier,
    private readonly directory: Directory,
    jobs: Jobs,
  ) {
    jobs.whenDue('send-announcements', (db: Db, now) => this.sendNextDue(db, now));
  }

  async deliver(db: Db, announcement: Announcement, employeeIds: string[]): Promise<void> {
    const { id, authorId, acknowledge } = announcement;
    await db.$executeRaw`
      INSERT INTO recipients (announcement_id, employee_id) SELECT ${id}::uuid, unnest(${employeeIds}::uuid[])`;
    const author = authorId ? await this.directory.get(db, authorId) : undefined;
    await this.notifier.broadcast(db, employeeIds, {
      kind: 'announcement',
      text: messages.notification({
        author: author?.name ?? messages.administrator(),
        text: wholeText(announcement),
      }),
      followUps: acknowledge ? [acknowledgeButton(id)] : [],
    });
  }

  /** One that is long overdue, or whose author has left, waits for a person to decide. */
  private async holdIfStale(
    db: Db,
    { id, title, authorId, sendAt }: Announcement,
    now: Temporal.Instant,
  ): Promise<boolean> {
    const author = authorId ? await this.directory.get(db, authorId) : undefined;
    const isOrphan = author !== undefined && hasLeft(author, now);
    if (!isOrphan && sendAt >= toTimeColumn(now.subtract({ hours: LATEST_HOURS }))) return false;
    const { count } = await db.announcement.updateMany({
      where: { id, status: 'scheduled' },
      data: { status: 'held' },
    });
    if (count === 0) return true;
    const date = format.date(isoTimeOf(sendAt, author?.office.timeZone ?? 'UTC'));
    await this.notifier.send(db, {
      employeeIds: author && !isOrphan ? [author.id] : [],
      roles: ['hr'],
      kind: 'request',
      text: isOrphan ? messages.authorLeft({ title }) : messages.overdue({ title, date }),
      followUps: senderButtons(id, 'held'),
    });
    return true;
  }

  /** The audience is worked out afresh, so that a joiner gets it and a leaver does not. */
  private async sendNextDue(db: Db, now: Temporal.Instant): Promise<boolean> {
    const at = toTimeColumn(now);
    const due = await db.announcement.findFirst({
      where: { status: 'scheduled', sendAt: { lte: at } },
      orderBy: { sendAt: 'asc' },
    });
    if (!due) return false;
    if (await this.holdIfStale(db, due, now)) return true;
    const employeeIds = await membersOf(db, audienceSchema.parse(due.audience), at);
    const { count } = await db.announcement.updateMany({
      where: { id: due.id, status: 'scheduled' },
      data: { status: employeeIds.length > 0 ? 'sent' : 'unsent', sendAt: at },
    });
    const wasCancelledMeanwhile = count === 0;
    if (wasCancelledMeanwhile) return true;
    if (employeeIds.length > 0) await this.deliver(db, due, employeeIds);
    else {
      const author = due.authorId ? { employeeIds: [due.authorId] } : { roles: ['hr' as const] };
      await this.notifier.send(db, {
        ...author,
        kind: 'reminder',
        text: messages.nobodyLeft({ title: due.title }),
      });
    }
    return true;
  }
}
