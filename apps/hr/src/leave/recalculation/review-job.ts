import { Jobs } from '@atrium/jobs';
import { Notifier } from '@atrium/mcp-kit';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../db.js';
import { loadEmployees } from '../../people/employees.js';
import { ALWAYS } from './changes.js';
import { messages } from './messages.js';
import { findRecharges, type Found } from './stored-charges.js';

export const LIST_STALE_LEAVE = 'hr_list_stale_leave';
const BATCH = 100;

/** Those of these people who have leave that is open and charges the wrong days. */
export async function findStale(
  db: Db,
  employeeIds: string[],
  now: Temporal.ZonedDateTime,
): Promise<Found[]> {
  const found = await findRecharges(db, await loadEmployees(db, employeeIds), now, () => [
    { cause: 'calendar', ...ALWAYS },
  ]);
  return found.filter(({ recharges }) => recharges.length > 0);
}

/** Looks through the leave that an upgrade brought along, and tells HR once. It corrects nothing. */
@Injectable()
export class LeaveReviewJob {
  constructor(
    jobs: Jobs,
    private readonly notifier: Notifier,
  ) {
    jobs.whenDue<Db>('leave-review', (db, now) => this.review(db, now));
  }

  private async review(db: Db, now: Temporal.Instant): Promise<boolean> {
    const unseen = await db.leaveReview.findMany({ where: { stale: false }, take: BATCH });
    if (unseen.length === 0) return false;
    const ids = unseen.map(({ employeeId }) => employeeId);
    const stale = (await findStale(db, ids, now.toZonedDateTimeISO('UTC'))).map(
      ({ employee }) => employee.id,
    );
    await db.leaveReview.updateMany({ where: { employeeId: { in: stale } }, data: { stale: true } });
    await db.leaveReview.deleteMany({ where: { employeeId: { in: ids }, stale: false } });
    if (await db.leaveReview.count({ where: { stale: false } })) return true;
    if ((await db.leaveReview.count()) > 0) {
      const followUps = [{ label: messages.staleLeave(), tool: LIST_STALE_LEAVE, arguments: {} }];
      await this.notifier.send(db, {
        kind: 'reminder',
        roles: ['hr'],
        text: messages.newsStale(),
        followUps,
      });
    }
    return false;
  }
}
