import { CONFIDENTIAL } from '@atrium/contracts';
import { isUuid } from '@atrium/database';
import { Jobs } from '@atrium/jobs';
import { button, field, Notifier, Retention } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { isoTimeOf, type Temporal, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context, Db } from '../db.js';
import type { Concern, Prisma } from '../generated/prisma/client.js';
import { deadlineOf, nextReminder } from './deadlines.js';
import { Handlers } from './handlers.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

export const GET_CONCERN = 'intranet_get_concern';
/** Several chat messages of the longest kind. */
const LONGEST_TEXT = 20_000;
const MOST_MESSAGES = 500;

export const concernField = field.record(messages.report(), 'Its id');
export const textField: typeof field.message = field.custom(
  'message',
  z.string().trim().min(1).max(LONGEST_TEXT),
);

type Side = 'reporter' | 'handler';

/** Who may open a report, and what follows from each change to one. */
@Injectable()
export class Concerns {
  constructor(
    private readonly handlers: Handlers,
    private readonly notifier: Notifier,
    jobs: Jobs,
    retention: Retention,
  ) {
    jobs.whenDue('remind-of-concerns', (db: Db, now) => this.remindOfNext(db, now));
    retention.after<Db>('concerns', async (db, { businessBefore, limit }) => {
      const { count } = await db.concern.deleteMany({ where: { closedAt: { lt: businessBefore } }, limit });
      return count;
    });
  }

  /** The role in a token is not trusted: a handler reads only while named, and only what was sent to them. */
  async visibleAs(side: Side, { db, employeeId, caller }: Context): Promise<Prisma.ConcernWhereInput> {
    if (side === 'reporter') return { reporterId: employeeId };
    const isHandler =
      caller.roles.includes('concern_handler') &&
      (await db.concernHandler.count({ where: { employeeId } })) > 0;
    return isHandler ? { readerIds: { has: employeeId } } : { id: { in: [] } };
  }

  async find(context: Context, id: string, ...sides: Side[]): Promise<Concern> {
    const OR: Prisma.ConcernWhereInput[] = [];
    for (const side of sides) OR.push(await this.visibleAs(side, context));
    const concern = isUuid(id) && (await context.db.concern.findFirst({ where: { id, OR } }));
    if (!concern) throw refuse.notFound();
    return concern;
  }

  async lock(context: Context, id: string, side: Side): Promise<Concern> {
    if (isUuid(id)) await context.db.$executeRaw`SELECT FROM concerns WHERE id = ${id}::uuid FOR UPDATE`;
    return this.find(context, id, side);
  }

  async change(db: Db, concern: Concern, changes: Partial<Concern>, at: Date): Promise<void> {
    const remindAt = nextReminder({ ...concern, ...changes }, at);
    await db.concern.update({ where: { id: concern.id }, data: { ...changes, remindAt } });
  }

  async write(db: Db, data: Prisma.ConcernMessageUncheckedCreateInput): Promise<void> {
    const where = { concernId: data.concernId, handlerId: data.handlerId ?? null };
    if ((await db.concernMessage.count({ where })) >= MOST_MESSAGES)
      throw refuse.tooLong({ most: MOST_MESSAGES });
    await db.concernMessage.create({ data });
  }

  /** The words never say more than that there is something to read, since Slack gets them too. */
  async tell(db: Db, { id }: Concern, employeeIds: string[], text: Message): Promise<void> {
    const followUps = [button(messages.open(), GET_CONCERN, { id })];
    await this.notifier.send(db, { employeeIds, kind: CONFIDENTIAL, text, followUps });
  }

  async tellReporter(db: Db, concern: Concern): Promise<void> {
    if (concern.reporterId) await this.tell(db, concern, [concern.reporterId], messages.newsForReporter());
  }

  /** So that a report does not wait for someone who can no longer open it. */
  async tellOfLostReaders(db: Db, formerId: string, now: Temporal.Instant): Promise<void> {
    for (const concern of await db.concern.findMany({
      where: { closedAt: null, readerIds: { has: formerId } },
    }))
      if ((await this.handlers.readersOf(db, concern, now)).length === 0)
        await this.tellReporter(db, concern);
  }

  private async remindOfNext(db: Db, now: Temporal.Instant): Promise<boolean> {
    const at = toTimeColumn(now);
    const [due] = await db.$queryRaw<{ id: string }[]>`
      SELECT id::text FROM concerns WHERE remind_at <= ${at} ORDER BY remind_at LIMIT 1 FOR UPDATE`;
    if (!due) return false;
    const concern = await db.concern.findUniqueOrThrow({ where: due });
    const readers = await this.handlers.readersOf(db, concern, now);
    const deadline = deadlineOf(concern);
    if (readers.length === 0 || !deadline) {
      await db.concern.update({ where: due, data: { remindAt: null } });
      await this.tellReporter(db, concern);
      return true;
    }
    for (const { id, office } of readers) {
      const date = format.date(isoTimeOf(deadline.at, office.timeZone));
      await this.tell(
        db,
        concern,
        [id],
        messages.reminder({ to: deadline.to, date, late: deadline.at <= at }),
      );
    }
    await this.change(db, concern, {}, at);
    return true;
  }
}
