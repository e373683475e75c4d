import { defineTool } from '@atrium/mcp-kit';
import type { Temporal } from '@atrium/time';
import { z } from 'zod';
import { todayOf } from '../../calendar/history.js';
import { employeeField } from '../../people/employee-field.js';
import { findEmployee } from '../../people/find-employee.js';
import { yearField } from '../fields.js';
import { hasBalance, loadLeaveTypes } from '../leave-types.js';
import { loadAccounts } from '../ledger/accounts.js';
import { type Balance, balanceOf, lostAtYearEnd } from '../ledger/balance.js';
import type { Account } from '../ledger/ledger.js';
import { messages as leaveMessages } from '../messages.js';
import { type LeaveBalance, leaveBalanceSchema, presentBalance } from './balance-card.js';
import { getLeaveBalanceExamples } from './get-leave-balance.examples.js';

const NAME = 'hr_get_leave_balance';

export const getLeaveBalance = defineTool({
  name: NAME,
  title: leaveMessages.balanceTitle(),
  description:
    'Days of leave available, used and pending in a year, by type. Available is net of pending, and null ' +
    "for a type with no limit. The user's own, or that of someone they manage; HR sees everyone's.",
  permission: 'signed-in',
  effect: 'read',
  page: { group: 'own', order: 20, home: { order: 30 } },
  featured: true,
  ...getLeaveBalanceExamples,
  input: z.object({
    year: yearField,
    employee: employeeField,
  }),
  output: leaveBalanceSchema,
  present: (balance, { input }) => presentBalance(balance, input.employee !== undefined),
  async run(input, context) {
    const employee = await findEmployee(context, { records: 'time', tool: NAME, input });
    const today = todayOf(employee, context.now);
    const year = input.year ?? today.year;
    const accountOf = await loadAccounts(context.db, [employee]);
    const balances = (await loadLeaveTypes(context.db)).flatMap((type) => {
      const account = accountOf(employee, type);
      const balance = balanceOf(account, year, today.toString());
      if (!type.active && balance.used + balance.pending === 0) return [];
      const unlimited = !hasBalance(type) && { entitled: null, available: null };
      const ahead = hasBalance(type) && year === today.year ? lookAhead(account, today) : {};
      return {
        type: type.code,
        name: type.name(context.caller.locale),
        paid: type.paid,
        ...balance,
        ...unlimited,
        nextYear: ahead.nextYear,
        expiring: balance.expiring ?? ahead.expiring ?? null,
      };
    });
    return { employee, year, balances };
  },
});

/** From this month on, the year's end is near enough to plan for. */
const YEAR_END_MONTH = 10;

/** Next year's balance and the days lost at this year's end, once either matters. */
function lookAhead(
  account: Account,
  today: Temporal.PlainDate,
): Partial<Pick<Balance, 'expiring'>> & Pick<LeaveBalance['balances'][number], 'nextYear'> {
  const year = today.year + 1;
  const { entitled, available, used, pending } = balanceOf(account, year, today.toString());
  if (used + pending === 0 && today.month < YEAR_END_MONTH) return {};
  const days = lostAtYearEnd(account, today.toString());
  return {
    ...(entitled + used + pending > 0 && { nextYear: { year, entitled, available, used, pending } }),
    ...(days > 0 && { expiring: { days, on: `${year}-01-01` } }),
  };
}
