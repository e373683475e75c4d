import { stableId } from '@atrium/demo-company';
import { toDateColumn } from '@atrium/time';
import { FULL_SHARE } from '../calendar/shifts.js';
import type { Db } from '../db.js';
import { DEFAULT_TYPE } from '../leave/leave-types.js';
import type { DemoEmployee } from './demo-history.js';
import { demoAllowance } from './demo-leave.js';
import type { Site } from './sites.js';

export async function writeLeave(db: Db, sites: Site[], staff: DemoEmployee[]): Promise<void> {
  await db.leaveAllowance.createMany({
    data: sites.map((site) => ({ ...demoAllowance(site), typeCode: DEFAULT_TYPE })),
  });
  await db.leaveEntry.createMany({
    data: staff
      .filter(({ takenBeforeRecords }) => takenBeforeRecords > 0)
      .map(({ person, site, takenBeforeRecords }) => ({
        id: stableId(`ledger/${person.staffNumber}/opening`),
        employeeId: person.id,
        typeCode: DEFAULT_TYPE,
        kind: 'adjustment',
        effectiveOn: toDateColumn(site.office.recordsFrom),
        days: -takenBeforeRecords,
        reason: 'Leave taken before these records began',
      })),
  });
  const leaveRequests = staff.flatMap(({ person, requests, dropped }) =>
    [...requests, ...dropped].map(({ id, type, status, firstDay, lastDay, requestedAt, note, days }) => ({
      note,
      half: days[0]?.half,
      id,
      status,
      revision: 1,
      employee_id: person.id,
      type_code: type,
      first_day: firstDay,
      last_day: lastDay,
      requested_at: new Date(requestedAt),
    })),
  );
  await db.$executeRaw`
    INSERT INTO leave_requests
    SELECT * FROM json_populate_recordset(NULL::leave_requests, ${JSON.stringify(leaveRequests)}::json)`;
  const leaveDays = staff
    .flatMap(({ requests, dropped }) => [...requests, ...dropped])
    .flatMap(({ id, days }) => days.map((day) => ({ request_id: id, share: FULL_SHARE, ...day })));
  await db.$executeRaw`
    INSERT INTO leave_days SELECT * FROM json_populate_recordset(NULL::leave_days, ${JSON.stringify(leaveDays)}::json)`;
}
