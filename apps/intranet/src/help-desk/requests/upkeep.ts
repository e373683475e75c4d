import { Jobs } from '@atrium/jobs';
import { button, type NotificationDraft, Notifier, Retention } from '@atrium/mcp-kit';
import { type Temporal, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../db.js';
import { messages as queueMessages } from '../queues/messages.js';
import { nameOf } from '../queues/queues.js';
import { assigneeIn, type Team, Teams } from '../queues/teams.js';
import type { Request } from './access.js';
import { deleteRequests } from './attachments.js';
import { buttons, TOOLS } from './buttons.js';
import { Deadlines } from './deadlines.js';
import { messages } from './messages.js';
import { alarm, everyoneOn } from './notices.js';

/** An answer that its asker has left alone for this long has settled the matter. */
const QUIET_DAYS = 14;
const AT_ONCE = 200;

/** What happens to requests as time passes. */
@Injectable()
export class Upkeep {
  constructor(
    private readonly deadlines: Deadlines,
    private readonly teams: Teams,
    private readonly notifier: Notifier,
    jobs: Jobs,
    retention: Retention,
  ) {
    jobs.whenDue('remind-of-requests', (db: Db, now) => this.remind(db, now));
    jobs.whenDue('close-quiet-requests', closeQuiet);
    retention.after<Db>('conversations', async (db, { businessBefore, limit }) => {
      const where = { closedAt: { lt: businessBefore }, updatedAt: { lt: businessBefore } };
      const old = await db.helpRequest.findMany({ where, select: { id: true }, take: limit });
      return old.length > 0 ? deleteRequests(db, { ...where, id: { in: old.map(({ id }) => id) } }) : 0;
    });
  }

  /** One with no due time came with the upgrade, and gets its time now. */
  private async remind(db: Db, now: Temporal.Instant): Promise<boolean> {
    const at = toTimeColumn(now);
    const locked = await db.$queryRaw<{ id: string }[]>`
      SELECT id::text FROM help_requests WHERE status = 'open' AND (remind_at <= ${at} OR due_at IS NULL)
      ORDER BY queue_id, number LIMIT ${AT_ONCE} FOR UPDATE SKIP LOCKED`;
    const requests = await db.helpRequest.findMany({
      where: { id: { in: locked.map(({ id }) => id) } },
      include: { queue: true },
    });
    const due: Due[] = [];
    const teams = new Map<string, Team>();
    for (const request of requests) {
      const { id, dueAt, queue } = request;
      const data = dueAt
        ? { remindAt: await this.deadlines.nextReminder(db, request, at) }
        : await this.deadlines.startingAt(db, request, at);
      await db.helpRequest.update({ where: { id }, data });
      if (!dueAt) continue;
      const team = teams.get(queue.id) ?? (await this.teams.of(db, queue, now));
      teams.set(queue.id, team);
      due.push({ request, isLate: dueAt <= at, to: assigneeIn(team, request) });
    }
    await this.notifier.send(db, ...remindersOf(due), ...alarmsOf(due));
    return requests.length === AT_ONCE;
  }
}

interface Due {
  request: Request;
  isLate: boolean;
  /** Its assignee. */
  to: string | undefined;
}

/** The assignee is warned, and the whole queue hears of what is late. They hold no words of a request. */
function remindersOf(due: Due[]): NotificationDraft[] {
  const groups = Map.groupBy(due, ({ request, isLate, to }) => [request.queueId, isLate || to].join());
  return [...groups.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const { request, isLate, to } = first;
    const values = { count: others.length + 1, label: `#${request.number}`, queue: nameOf(request.queue) };
    return {
      ...(to && !isLate ? { employeeIds: [to] } : everyoneOn(request.queue)),
      exceptEmployeeId: others.length === 0 ? request.askerId : null,
      kind: 'reminder',
      text: isLate ? messages.late(values) : messages.dueSoon(values),
      followUps: [others.length === 0 ? buttons.view(request) : button(queueMessages.inbox(), TOOLS.inbox)],
    };
  });
}

/** The admins hear of a queue where nobody seems to look, unless it is their own or HR's. */
function alarmsOf(due: Due[]): NotificationDraft[] {
  const neglected = due
    .filter(({ request: { dueAt, remindAt }, to }) => !to && dueAt && remindAt && remindAt > dueAt)
    .map(({ request }) => request.queue)
    .filter(({ role }) => role !== 'admin' && role !== 'hr');
  return [...new Map(neglected.map((queue) => [queue.id, queue])).values()].map((queue) =>
    alarm(messages.neglected({ queue: nameOf(queue) })),
  );
}

/** Its asker has nothing new to see, so it does not rise in their lists. */
async function closeQuiet(db: Db, now: Temporal.Instant): Promise<void> {
  const [at, since] = [now, now.subtract({ hours: QUIET_DAYS * 24 })].map(toTimeColumn);
  await db.$executeRaw`
    WITH closed AS (
      UPDATE help_requests SET status = 'closed', closed_at = ${at}, unseen = false
      WHERE status = 'answered' AND updated_at < ${since} RETURNING id, queue_id)
    INSERT INTO help_entries (request_id, kind, queue_id, at) SELECT id, 'closed', queue_id, ${at} FROM closed`;
}
