import { stableId } from '@atrium/demo-company';
import { toDateColumn } from '@atrium/time';
import type { Db } from '../db.js';
import { DEFAULT_TYPE } from '../leave/leave-types.js';
import type { DemoEmployee } from './demo-history.js';
import type { Site } from './sites.js';

export async function writeLeave(db: Db, sites: Site[], staff: DemoEmployee[]): Promise<void> {
  await db.leaveAllowance.createMany({
    data: sites.map(({ office, annualDays }) => ({
      officeId: office.id,
      typeCode: DEFAULT_TYPE,
      yearlyDays: annualDays,
    })),
  });
  await db.leaveEntry.createMany({
    data: staff.flatMap(({ person, entries }) =>
      entries.map(({ kind, effectiveOn, days }) => ({
        id: stableId(`ledger/${person.staffNumber}/${kind}/${effectiveOn}`),
        employeeId: person.id,
        typeCode: DEFAULT_TYPE,
        effectiveOn: toDateColumn(effectiveOn),
        kind,
        days,
      })),
    ),
  });
  const leaveRequests = staff.flatMap(({ person, requests }) =>
    requests.map(({ id, type, status, firstDay, lastDay, requestedAt }) => ({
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
    .flatMap(({ requests }) => requests)
    .flatMap(({ id, days }) => days.map((day) => ({ request_id: id, ...day })));
  await db.$executeRaw`
    INSERT INTO leave_days SELECT * FROM json_populate_recordset(NULL::leave_days, ${JSON.stringify(leaveDays)}::json)`;
}
