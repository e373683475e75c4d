import { Jobs } from '@atrium/jobs';
import { type Temporal, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { idsOf } from '../../common/records.js';
import type { Db } from '../../db.js';
import { loadEmployees } from '../../people/employees.js';
import { lockAccounts } from './accounts.js';
import { settleAccounts } from './settle.js';

/** Few enough that the server answers calls between two batches. */
const BATCH = 100;

/** Accrual, carry-over and expiry. However long it was down, one run brings a ledger up to date. */
@Injectable()
export class LedgerJob {
  constructor(jobs: Jobs) {
    jobs.whenDue<Db>('leave-ledger', settleDue);
  }
}

async function settleDue(db: Db, now: Temporal.Instant): Promise<boolean> {
  // What was noted outside any tool, as when the demo was filled.
  await db.leaveChange.deleteMany();
  const due = await db.$queryRaw<{ id: string }[]>`
    SELECT id FROM employees LEFT JOIN leave_ledgers_due ON employee_id = id
    WHERE outlook IS NULL OR due_at <= ${toTimeColumn(now)} LIMIT ${BATCH}`;
  const ids = idsOf(due);
  if (ids.length === 0) return false;
  await lockAccounts(db, ids);
  await settleAccounts(db, await loadEmployees(db, ids), now.toZonedDateTimeISO('UTC'));
  return ids.length === BATCH;
}
