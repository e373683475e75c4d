import { defineTool } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { todayOf } from '../../calendar/history.js';
import { employeeField } from '../../people/employee-field.js';
import { ownerSchema } from '../../people/employees.js';
import { findEmployee } from '../../people/find-employee.js';
import { usualTypeField, yearField } from '../fields.js';
import { loadLeaveTypes, pickLeaveType } from '../leave-types.js';
import { loadAccounts } from '../ledger/accounts.js';
import { entriesDue, total, yearOf } from '../ledger/ledger.js';
import { messages as requestMessages } from '../requests/messages.js';
import { getLeaveLedgerExamples } from './get-leave-ledger.examples.js';
import { type Line, lineSchema, rechargeLines, requestLines, storedLines } from './ledger-lines.js';
import { messages } from './messages.js';

const NAME = 'hr_get_leave_ledger';

/** An adjustment's reason is in someone's own words. */
function entryOf(kind: Line['kind'], reason: string | undefined): Message {
  const entry = messages[kind]();
  if (!reason) return entry;
  return kind === 'adjustment'
    ? requestMessages.withNote({ summary: entry, note: reason })
    : messages.entryWith({ entry, reason });
}

export const getLeaveLedger = defineTool({
  name: NAME,
  title: messages.ledgerTitle(),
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
  async run(input, context) {
    const { db, now, caller } = context;
    const employee = await findEmployee(context, { records: 'time', tool: NAME, input });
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
    const stored = storedLines(context, rows);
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
  },
});
