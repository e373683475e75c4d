import { Jobs } from '@atrium/jobs';
import { button, Notifier } from '@atrium/mcp-kit';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { employeeIdsOf } from '../../common/records.js';
import type { Context, Db } from '../../db.js';
import { loadEmployees } from '../../people/employees.js';
import { ALWAYS } from './changes.js';
import { messages } from './messages.js';
import { findRecharges, type Found } from './stored-charges.js';

const BATCH = 100;

/** Those of these people who have leave that is open and charges the wrong days. */
async function findStale(db: Db, employeeIds: string[], now: Temporal.ZonedDateTime): Promise<Found[]> {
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
    const ids = employeeIdsOf(unseen);
    const stale = (await findStale(db, ids, now.toZonedDateTimeISO('UTC'))).map(
      ({ employee }) => employee.id,
    );
    await db.leaveReview.updateMany({ where: { employeeId: { in: stale } }, data: { stale: true } });
    await db.leaveReview.deleteMany({ where: { employeeId: { in: ids }, stale: false } });
    if (await db.leaveReview.count({ where: { stale: false } })) return true;
    if ((await db.leaveReview.count()) > 0) {
      const followUps = [button(messages.staleLeave(), 'hr_list_stale_leave')];
      await this.notifier.send(db, {
        kind: 'reminder',
        roles: ['hr'],
        text: messages.notifyStale(),
        followUps,
      });
    }
    return false;
  }
}

export async function stalePeople({ db, now }: Context, employeeId?: string): Promise<Found[]> {
  const rows = await db.leaveReview.findMany({ where: { employeeId }, orderBy: { employeeId: 'asc' } });
  const found = await findStale(
    db,
    rows.map((row) => row.employeeId),
    now,
  );
  return found.toSorted((a, b) => a.employee.name.localeCompare(b.employee.name));
}
