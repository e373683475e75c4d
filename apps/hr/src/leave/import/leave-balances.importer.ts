import {
  type Change,
  type ExportedRow,
  type ExportOf,
  type ExportOptionsOf,
  Importer,
  type RowOf,
  type RunOf,
} from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Invalid } from '@atrium/tabular';
import { isEmployedOn, todayOf } from '../../calendar/history.js';
import { idsOf } from '../../common/records.js';
import type { Context } from '../../db.js';
import type { Employee } from '../../people/employees.js';
import { employeesById, employeesInBatches, Staff } from '../../people/staff.js';
import {
  DEFAULT_TYPE,
  findLeaveType,
  hasBalance,
  type LeaveType,
  loadLeaveTypes,
  pickLeaveType,
} from '../leave-types.js';
import { type AccountOf, loadAccounts, lockAccounts } from '../ledger/accounts.js';
import { adjustBalance } from '../ledger/adjust.js';
import { balanceOf } from '../ledger/balance.js';
import { type Statement, storeStatements } from '../ledger/imported-balances.js';
import { balanceFile } from './balance-file.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
const BALANCE_WORDS =
  /[(（].*[)）]|\b(balance|days|remaining|left|available|saldo|dni|pozosta\S*)(?!\p{L})|剩余|余额|可用|天数/giu;

type Run = RunOf<typeof balanceFile>;
type Row = RowOf<typeof balanceFile>;

/** The type that each of the file's columns gives, by its position. */
function typesOfColumns(run: Run, types: LeaveType[]): Map<number, LeaveType> {
  const found = new Map<number, LeaveType>();
  const unknown: string[] = [];
  for (const [index, { text, column: key }] of run.file.headers.entries()) {
    if (key !== 'ofType') continue;
    const type = findLeaveType(types, text.replaceAll(BALANCE_WORDS, '').trim());
    if (type && hasBalance(type)) found.set(index, type);
    else unknown.push(text);
  }
  if (unknown.length > 0) run.note(messages.notAType({ headers: unknown.join(', ') }));
  return found;
}

@Importer(balanceFile)
export class LeaveBalanceImporter {
  async import(run: Run, context: Context): Promise<void> {
    const { db, now, caller } = context;
    const staff = await Staff.load(db);
    const types = await loadLeaveTypes(db);
    const columnTypes = typesOfColumns(run, types);
    const seen = new Map<string, number>();
    // A row that only repeats an earlier file knows nothing of the leave that was taken since.
    const statedBefore = new Map(
      (await db.importedBalance.findMany()).map((row) => [
        `${row.employeeId} ${row.typeCode} ${row.year}`,
        row.days,
      ]),
    );

    const save = async (
      { line, values }: Row,
      employee: Employee,
      accountOf: AccountOf,
      changes: Message[],
      stated: Statement[],
    ): Promise<Change> => {
      const today = todayOf(employee, now);
      const year = values.year ?? run.options.year ?? today.year;
      const wanted = values.ofType.flatMap(({ index, value }) => {
        const type = columnTypes.get(index);
        return type ? [{ type, days: value }] : [];
      });
      if (values.days !== undefined)
        wanted.push({ type: pickLeaveType(types, values.type ?? DEFAULT_TYPE), days: values.days });
      if (wanted.length === 0) throw refuse.noDays();
      for (const { type, days } of wanted) {
        if (!/^-?\d{1,3}(\.\d\d?)?$/.test(days)) throw refuse.badDays({ days });
        const key = `${employee.id} ${type.code} ${year}`;
        if (seen.has(key)) throw refuse.repeated({ line: seen.get(key) ?? line });
        seen.set(key, line);
        const to = Number(days);

        const isNear = Math.abs(year - today.year) <= 1;
        const held =
          isNear && hasBalance(type)
            ? balanceOf(accountOf(employee, type), year, today.toString()).available
            : undefined;
        if (held !== undefined && held !== to && statedBefore.get(key) === to && !run.reapply) {
          const change = messages.change({
            type: type.name,
            from: format.number(held),
            to: format.number(to),
          });
          run.holdBack({ line }, (locale) => `${employee.name}, ${change(locale)}`);
          continue;
        }
        stated.push({ employee, type, year, days: to });
        if (held === to) continue;
        const adjusted = await adjustBalance(context, {
          employee,
          type,
          year,
          change: { to },
          reason: messages.reason()(caller.locale),
        });
        if (adjusted.id)
          changes.push(
            messages.change({
              type: type.name,
              from: format.number(to - adjusted.days),
              to: format.number(adjusted.available),
            }),
          );
      }
      return changes.length > 0 ? 'updated' : 'unchanged';
    };

    for await (const rows of run.batches()) {
      const owned = rows.flatMap((row) => {
        const owner = staff.ownerOf(run, row);
        if (owner instanceof Invalid) run.reject(row, owner.reason);
        return owner instanceof Invalid ? [] : [{ row, id: owner.id }];
      });
      await lockAccounts(db, idsOf(owned));
      const employees = await employeesById(db, owned);
      const statements: Statement[] = [];
      const accountOf = await loadAccounts(db, [...employees.values()]);
      for (const { row, id } of owned) {
        const employee = employees.get(id);
        if (!employee) throw new Error('An employee has gone');
        const changes: Message[] = [];
        const summary: Message = (locale) => `${employee.name}, ${format.list(changes)(locale)}`;
        await run.save(row, summary, async () => {
          const stated: Statement[] = [];
          const change = await save(row, employee, accountOf, changes, stated);
          statements.push(...stated);
          return change;
        });
      }
      await storeStatements(context, statements, accountOf);
    }
  }

  async export(
    { year }: ExportOptionsOf<typeof balanceFile>,
    { db, now, caller }: Context,
  ): Promise<ExportOf<typeof balanceFile>> {
    const types = (await loadLeaveTypes(db)).filter((type) => type.active && hasBalance(type));
    const ids = (await Staff.load(db)).members.map(({ id }) => id);
    async function* batches(): AsyncGenerator<ExportedRow[]> {
      for await (const employees of employeesInBatches(db, ids)) {
        const accountOf = await loadAccounts(db, employees);
        yield employees.flatMap((employee) => {
          const today = todayOf(employee, now);
          return (isEmployedOn(employee, today) ? types : []).map((type) => ({
            employee: employee.staffNumber,
            name: employee.name,
            type: type.name(caller.locale),
            year: year ?? today.year,
            days: balanceOf(accountOf(employee, type), year ?? today.year, today.toString()).available,
          }));
        });
      }
    }
    return { columns: ['employee', 'name', 'type', 'year', 'days'], batches: batches() };
  }
}
