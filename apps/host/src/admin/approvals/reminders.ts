import { Jobs } from '@atrium/jobs';
import { button, toNotificationRequest } from '@atrium/mcp-kit';
import { type Temporal, toDateColumn, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { Accounts } from '../../identity/accounts.js';
import { NotificationStore } from '../../notifications/notification-store.js';
import type { Db } from '../../platform/db.js';
import { ApprovalInbox } from './approval-inbox.js';
import { LIST_APPROVALS } from './list-approvals.tool.js';
import { messages } from './messages.js';

const OVERDUE_AFTER_DAYS = 2;
const FROM_HOUR = 9;
const BATCH = 5;

/** Each weekday morning, an approver with overdue requests gets one reminder for all servers together. */
@Injectable()
export class Reminders {
  constructor(
    private readonly inbox: ApprovalInbox,
    private readonly accounts: Accounts,
    private readonly notifications: NotificationStore,
    jobs: Jobs,
  ) {
    jobs.whenDue('remind-approvers', (db: Db, now) => this.remindSome(db, now));
  }

  private async remindSome(db: Db, now: Temporal.Instant): Promise<boolean> {
    // In random order, so that those who must wait for a server that is down hold up nobody else for long.
    const due = await db.$queryRaw<{ id: string; today: string }[]>`
      SELECT a.id, local::date::text AS today
      FROM accounts a LEFT JOIN employees e ON e.id = a.employee_id,
           LATERAL (SELECT ${toTimeColumn(now)}::timestamptz AT TIME ZONE coalesce(e.time_zone, 'UTC') AS local) AS clock
      WHERE (a.granted_roles <> '{}' OR e.id IN (SELECT manager_id FROM employees UNION SELECT delegate_id FROM delegations))
        AND extract(isodow FROM local) <= 5 AND extract(hour FROM local) >= ${FROM_HOUR}
        AND (a.reminded_on IS NULL OR a.reminded_on < local::date)
      ORDER BY random() LIMIT ${BATCH}`;

    let reminded = 0;
    for (const { id, today } of due) {
      if (!(await this.remind(db, id, now))) continue;
      await db.account.update({
        where: { id },
        data: { remindedOn: toDateColumn(today) },
        select: { id: true },
      });
      reminded++;
    }
    return reminded > 0;
  }

  /** False if it must be tried again, because a server that is down may hold something overdue. */
  private async remind(db: Db, accountId: string, now: Temporal.Instant): Promise<boolean> {
    const identity = await this.accounts.byId(accountId);
    if (!identity?.active) return true;
    const { waiting, unavailable } = await this.inbox.of({ ...identity.caller, channel: 'reminder' });
    const before = now.subtract({ hours: 24 * OVERDUE_AFTER_DAYS }).epochMilliseconds;
    const count = waiting.filter(({ waitingSince }) => Date.parse(waitingSince) < before).length;
    if (count === 0) return unavailable.length === 0;

    const followUps = [button(messages.inbox(), LIST_APPROVALS)];
    const text = messages.overdue({ count, days: OVERDUE_AFTER_DAYS });
    await this.notifications.add(
      db,
      [accountId],
      toNotificationRequest({ kind: 'reminder', text, followUps }),
    );
    return true;
  }
}
