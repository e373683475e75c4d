import { button, compact, defineList, type FollowUpDraft, pageOf } from '@atrium/mcp-kit';
import { z } from 'zod';
import { ALLOWANCE_COLUMNS, allowanceSchema, currentAllowances, type Listed } from './allowances.js';
import { listLeaveAllowancesExamples } from './leave-allowances.examples.js';
import { messages } from './messages.js';

function buttons(allowance: Listed, thisYear: number): FollowUpDraft[] {
  const { id, version, type, office, fromYear, accrual, carryOverMonths } = allowance;
  const values = {
    type,
    version,
    accrual,
    carryOverMonths,
    office: office?.code,
    fromYear: Math.max(fromYear, thisYear),
    yearlyDays: String(allowance.yearlyDays),
    carryOverDays: String(allowance.carryOverDays),
  };
  return compact([
    button(messages.edit(), 'hr_save_leave_allowance', values),
    fromYear >= thisYear && button(messages.remove(), 'hr_remove_leave_allowance', { id, version }),
  ]);
}

export const listLeaveAllowances = defineList({
  name: 'hr_list_leave_allowances',
  title: messages.allowances(),
  description: 'What each type of leave gives this year and later, by office.',
  permission: ['hr'],
  atriumOnly: true,
  page: { group: 'admin', order: 51 },
  ...listLeaveAllowancesExamples,
  output: { year: z.number(), allowances: z.array(allowanceSchema) },
  rows: 'allowances',
  columns: ALLOWANCE_COLUMNS,
  rowButtons: (allowance, { year }) => buttons(allowance, year),
  buttons: () => [button(messages.saveAllowance(), 'hr_save_leave_allowance')],
  text: () => messages.allowances(),
  load: async (query, { db, now, caller }) => ({
    year: now.year,
    allowances: pageOf(await currentAllowances(db, now.year, caller.locale), query),
  }),
});
