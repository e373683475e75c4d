import { defineTool, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { LeaveEntryKind } from '../../generated/prisma/enums.js';
import { employeeField } from '../../people/employee-field.js';
import { ownerSchema } from '../../people/employees.js';
import { findEmployee } from '../../people/find-employee.js';
import { todayOf } from '../../people/history.js';
import { usualTypeField, yearField } from '../fields.js';
import { loadLeaveTypes, pickLeaveType } from '../leave-types.js';
import { loadAccounts } from '../ledger/accounts.js';
import { entriesDue, type SpentDay, total, yearOf } from '../ledger/ledger.js';
import { messages as leaveMessages } from '../messages.js';
import { requestMessages } from '../requests/messages.js';
import { isoDate } from '../requests/stored-request.js';
import { consoleMessages as messages } from './messages.js';
import { getLeaveLedgerPhrases } from './get-leave-ledger.phrases.js';

const lineSchema = z.object({
  effectiveOn: z.string(),
  kind: z.enum([...Object.values(LeaveEntryKind), 'approved', 'pending']),
  days: z.number(),
  reason: z.string().optional(),
});
type Line = z.infer<typeof lineSchema>;

const definition = defineTool({
  name: 'hr_get_leave_ledger',
  title: leaveMessages.ledgerTitle(),
  description: "How one person's leave balance came about in a year, entry by entry.",
  permission: 'signed-in',
  effect: 'read',
  atriumOnly: true,
  phrases: getLeaveLedgerPhrases,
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
        reason ? requestMessages.withNote({ summary: messages[kind](), note: reason }) : messages[kind](),
        format.number(days),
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

@Injectable()
export class GetLeaveLedgerTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const { db, now, caller } = context;
    const employee = await findEmployee(context, { records: 'time', tool: definition.name, input });
    const type = pickLeaveType(await loadLeaveTypes(db), input.type);
    const today = todayOf(employee, now);
    const year = input.year ?? today.year;
    const rows = await db.leaveEntry.findMany({
      where: {
        employeeId: employee.id,
        typeCode: type.code,
        effectiveOn: { gte: toDateColumn(`${year}-01-01`), lte: toDateColumn(`${year}-12-31`) },
      },
      orderBy: [{ recordedAt: 'asc' }, { kind: 'asc' }],
    });
    const stored = rows.map(({ effectiveOn, kind, days, reason }) => ({
      kind,
      effectiveOn: isoDate(effectiveOn),
      days: days.toNumber(),
      reason: reason ?? undefined,
    }));
    const account = (await loadAccounts(db, [employee]))(employee, type);
    // Against the rows just read, so that nothing counts twice or not at all if the timed work runs meanwhile.
    const others = account.entries.filter(({ effectiveOn }) => yearOf(effectiveOn) !== year);
    const seenOn = year > today.year ? `${year}-01-01` : undefined;
    const due = entriesDue({ ...account, entries: [...others, ...stored] }, today.toString(), seenOn);
    const entries = [
      ...stored,
      ...due.filter(({ effectiveOn }) => yearOf(effectiveOn) === year),
      ...requestLines(account.spent.filter(({ date }) => yearOf(date) === year)),
    ].toSorted((a, b) => a.effectiveOn.localeCompare(b.effectiveOn));
    return { employee, year, entries, typeName: type.name(caller.locale) };
  }
}
