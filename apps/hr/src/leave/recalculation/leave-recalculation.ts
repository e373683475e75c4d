import { Notifier, Recalculations } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { todayOf } from '../../calendar/history.js';
import { idsOf } from '../../common/records.js';
import type { Context, Db } from '../../db.js';
import { type Employee, loadEmployees } from '../../people/employees.js';
import { hasBalance, loadLeaveTypes } from '../leave-types.js';
import { type AccountOf, loadAccounts } from '../ledger/accounts.js';
import { type Corrected, keepStatements } from '../ledger/imported-balances.js';
import { type Account, entriesDue, grantsFixedBefore } from '../ledger/ledger.js';
import { settleAccounts, storedOutlooks } from '../ledger/settle.js';
import { affectsEarning, type Change, type Changes, isPersonal, takeChanges } from './changes.js';
import { Report } from './report.js';
import { findRecharges, storeRecharges } from './stored-charges.js';

/** Few enough that the server answers calls between two batches. */
const BATCH = 250;

/** After every write, works out again all leave that rests on something which the write changed. */
@Injectable()
export class LeaveRecalculation {
  constructor(
    recalculations: Recalculations,
    private readonly notifier: Notifier,
  ) {
    recalculations.add<Db>((context) => this.run(context));
  }

  private async run(context: Context): Promise<void> {
    const { db } = context;
    const changes = await takeChanges(db);
    if (!changes) return;
    const report = new Report(context);
    for (let start = 0; start < changes.employeeIds.length; start += BATCH) {
      const employees = await loadEmployees(db, changes.employeeIds.slice(start, start + BATCH));
      await recharge(context, employees, changes, report);
      await settle(context, employees, changes, report);
    }
    // What its own writes noted is taken care of.
    await db.$executeRaw`DELETE FROM leave_changes WHERE tx = txid_current()`;
    await this.notifier.send(db, ...report.finish());
  }
}

async function recharge(
  context: Context,
  employees: Employee[],
  changes: Changes,
  report: Report,
): Promise<void> {
  const found = await findRecharges(context.db, employees, context.now, (employee) => changes.of(employee));
  await storeRecharges(context, found);
  for (const { employee, recharges, keptClosed, wasPaid } of found) {
    for (const each of recharges) report.recharged(employee, each);
    if (keptClosed) report.remark('keptClosed', employee);
    if (wasPaid) report.remark('wasPaid', employee);
  }
}

async function settle(
  context: Context,
  employees: Employee[],
  changes: Changes,
  report: Report,
): Promise<void> {
  const { db, now } = context;
  const types = (await loadLeaveTypes(db)).filter(hasBalance);
  const load = async (): Promise<AccountOf> => {
    const stored = await loadAccounts(db, employees);
    return (employee, type) => reopened(stored(employee, type), changes.of(employee));
  };
  let accountOf = await load();
  const kept = await keepStatements(context, { employees, types, accountOf }, (employee, statedOn) =>
    correctedBy(changes.of(employee), statedOn),
  );
  for (const employee of kept) report.remark('keptImported', employee);
  if (kept.length > 0) accountOf = await load();

  const before = await storedOutlooks(db, idsOf(employees));
  const after = await settleAccounts(db, employees, now, accountOf);
  for (const employee of employees) {
    const [was, is] = [before.get(employee.id), after.get(employee.id)];
    for (const type of was ? types : []) {
      report.compared(employee, type, was?.[type.code], is?.[type.code] ?? {});
      if (
        wouldEarnOtherwise(accountOf(employee, type), changes.of(employee), todayOf(employee, now).toString())
      )
        report.remark('keptClosed', employee);
    }
  }
}

/** The first day of the first year that any of them touches. */
function firstYearOf(changes: Change[]): string | undefined {
  return changes.map(({ since }) => `${since.slice(0, 4)}-01-01`).toSorted()[0];
}

/** A first or last day decides what was earned, even in a year that is closed. */
function reopened(account: Account, changes: Change[]): Account {
  const since = firstYearOf(changes.filter(affectsEarning).filter(isPersonal));
  return since && since < (account.settledBefore ?? '') ? { ...account, settledBefore: since } : account;
}

function wouldEarnOtherwise(account: Account, changes: Change[], today: string): boolean {
  const [since, fixedBefore] = [
    firstYearOf(changes.filter(affectsEarning)),
    grantsFixedBefore(account, today),
  ];
  if (!since || since >= fixedBefore) return false;
  return entriesDue({ ...account, settledBefore: since }, today).some(
    ({ kind, effectiveOn }) => kind === 'grant' && effectiveOn < fixedBefore,
  );
}

/** What they put right of all that was already so when a balance was stated. Anything else is news. */
function correctedBy(changes: Change[], statedOn: string): Corrected {
  const causes = new Set(
    changes
      .filter(({ cause, since }) => cause.startsWith('allowance') || since < statedOn)
      .map(({ cause }) => cause),
  );
  if (causes.has('allowance')) return causes.has('allowance_for_all') ? undefined : 'allowance';
  return causes.has('post') || causes.has('first_day') ? 'history' : undefined;
}
