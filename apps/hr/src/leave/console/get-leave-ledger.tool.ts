import { defineTool, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { fromTimeColumn, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import type { Prisma } from '../../generated/prisma/client.js';
import { LeaveEntryKind } from '../../generated/prisma/enums.js';
import { employeeField } from '../../people/employee-field.js';
import { ownerSchema } from '../../people/employees.js';
import { findEmployee } from '../../people/find-employee.js';
import { todayOf } from '../../people/history.js';
import { usualTypeField, yearField } from '../fields.js';
import { loadLeaveTypes, pickLeaveType } from '../leave-types.js';
import { loadAccounts } from '../ledger/accounts.js';
import { entriesDue, type SpentDay, total, yearOf } from '../ledger/ledger.js';
import { dayCount, messages as leaveMessages } from '../messages.js';
import { requestMessages } from '../requests/messages.js';
import { isoDate } from '../requests/stored-request.js';
import { consoleMessages as messages } from './messages.js';
import { getLeaveLedgerExamples } from './get-leave-ledger.examples.js';

const lineSchema = z.object({
  effectiveOn: z.string(),
  kind: z.enum([...Object.values(LeaveEntryKind), 'approved', 'pending', 'correction']),
  days: z.number(),
  reason: z.string().optional(),
});
type Line = z.infer<typeof lineSchema>;

/** An adjustment's reason is in someone's own words. */
function entryOf(kind: Line['kind'], reason: string | undefined): Message {
  const entry = messages[kind]();
  if (!reason) return entry;
  return kind === 'adjustment'
    ? requestMessages.withNote({ summary: entry, note: reason })
    : messages.entryWith({ entry, reason });
}

const definition = defineTool({
  name: 'hr_get_leave_ledger',
  title: leaveMessages.ledgerTitle(),
  description: "How one person's leave balance came about in a year, entry by entry.",
  permission: 'signed-in',
  effect: 'read',
  atriumOnly: true,
  ...getLeaveLedgerExamples,
  input: z.object({ employee: employeeField, type: usualTypeField, year: yearField }),
  output: z.object({
    employee: ownerSchema,
    typeName: z.string(),
    year: z.number(),
    entries: z.array(lineSchema),
  }),
  present({ employee, typeName, year, entries }) {
    const title = messages.balancesOf({ type: typeName, year: String(year) });
    const rows = entries.map(({ effectiveOn, kind, days, reason }) => ({
      cells: [
        format.date(effectiveOn),
        entryOf(kind, reason),
        kind === 'correction' ? '' : format.number(days),
      ],
    }));
    const columns = [
      { label: messages.date() },
      { label: messages.entry() },
      { label: messages.days(), numeric: true },
    ];
    const sum = { cells: ['', messages.total(), format.number(total(entries))], total: true };
    return {
      text: title,
      card: { title, subtitle: employee.name, blocks: [{ type: 'table', columns, rows: [...rows, sum] }] },
    };
  },
});

function requestLines(spent: SpentDay[]): Line[] {
  const inOrder = spent.toSorted((a, b) => a.date.localeCompare(b.date));
  return [...Map.groupBy(inOrder, ({ requestId }) => requestId).values()].flatMap((days) =>
    days.slice(0, 1).map(({ date, status }) => ({ effectiveOn: date, kind: status, days: -total(days) })),
  );
}

/** They add nothing to the total, since a request's own line has what it costs now. */
async function rechargeLines(
  { db, caller }: Context,
  request: Prisma.LeaveRequestWhereInput,
): Promise<Line[]> {
  const rows = await db.leaveRecharge.findMany({
    where: { request },
    include: { request: true },
    orderBy: { recordedAt: 'asc' },
  });
  return rows.map(({ daysBefore, daysAfter, recordedAt, request: { firstDay, lastDay } }) => ({
    kind: 'correction',
    days: 0,
    effectiveOn: fromTimeColumn(recordedAt, caller.timeZone).toPlainDate().toString(),
    reason: messages.recharged({
      dates: format.dates(isoDate(firstDay), isoDate(lastDay)),
      before: dayCount(daysBefore),
      after: dayCount(daysAfter),
    })(caller.locale),
  }));
}

@Injectable()
export class GetLeaveLedgerTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const { db, now, caller } = context;
    const employee = await findEmployee(context, { records: 'time', tool: definition.name, input });
    const type = pickLeaveType(await loadLeaveTypes(db), input.type);
    const today = todayOf(employee, now);
    const year = input.year ?? today.year;
    const own = { employeeId: employee.id, typeCode: type.code };
    const [gte, lte] = [toDateColumn(`${year}-01-01`), toDateColumn(`${year}-12-31`)];
    const account = (await loadAccounts(db, [employee]))(employee, type);
    const rows = await db.leaveEntry.findMany({
      where: { ...own, effectiveOn: { gte, lte } },
      orderBy: [{ recordedAt: 'asc' }, { kind: 'asc' }],
    });
    const stored = rows.map(({ effectiveOn, kind, days, reason, recordedAt }, index) => {
      const corrects =
        kind !== 'adjustment' &&
        rows.slice(0, index).some((row) => row.kind === kind && +row.effectiveOn === +effectiveOn);
      const date = format.date(fromTimeColumn(recordedAt, caller.timeZone).toString());
      return {
        kind,
        effectiveOn: isoDate(effectiveOn),
        days: days.toNumber(),
        reason: corrects ? messages.correctedOn({ date })(caller.locale) : (reason ?? undefined),
      };
    });
    // Against the rows just read, so that nothing counts twice or not at all if the timed work runs meanwhile.
    const others = account.entries.filter(({ effectiveOn }) => yearOf(effectiveOn) !== year);
    const seenOn = year > today.year ? `${year}-01-01` : undefined;
    const due = entriesDue({ ...account, entries: [...others, ...stored] }, today.toString(), seenOn);
    const entries = [
      ...stored,
      ...due.filter(({ effectiveOn }) => yearOf(effectiveOn) === year),
      ...requestLines(account.spent.filter(({ date }) => yearOf(date) === year)),
      ...(await rechargeLines(context, { ...own, firstDay: { lte }, lastDay: { gte } })),
    ].toSorted((a, b) => a.effectiveOn.localeCompare(b.effectiveOn));
    return { employee, year, entries, typeName: type.name(caller.locale) };
  }
}
