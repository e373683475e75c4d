import { defineTool, type InputOf, Tool } from '@atrium/mcp-kit';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { employeeField } from '../../people/employee-field.js';
import { findEmployee } from '../../people/find-employee.js';
import { todayOf } from '../../people/history.js';
import { yearField } from '../fields.js';
import { hasBalance, loadLeaveTypes } from '../leave-types.js';
import { messages } from '../messages.js';
import { loadAccounts } from './accounts.js';
import { type LeaveBalance, leaveBalanceSchema, presentBalance } from './balance-card.js';
import { type Balance, balanceOf, lostAtYearEnd } from './balance.js';
import { getLeaveBalancePhrases } from './get-leave-balance.phrases.js';
import type { Account } from './ledger.js';

const definition = defineTool({
  name: 'hr_get_leave_balance',
  title: messages.balanceTitle(),
  description:
    'Days of leave available, used and pending in a year, by type. Available is net of pending, and null ' +
    "for a type with no limit. The user's own, or that of someone they manage; HR sees everyone's.",
  permission: 'signed-in',
  effect: 'read',
  page: { group: 'own', order: 20, home: { order: 30 } },
  featured: true,
  examples: {
    en: [
      'How many days of leave do I have left?',
      'Show my leave balance',
      'How much vacation is remaining this year?',
      'What is my PTO balance?',
      'Do I have any days off left?',
      'How many holiday days have I used?',
      'What is my annual leave allowance for next year?',
      'How many sick days have I taken?',
      'How much time off can I still take?',
      'Check my unused vacation days',
      'Do I have enough leave available?',
      'How many days am I entitled to?',
      'How many days have I taken off so far?',
      'What is the total of my used time off?',
      'How much PTO have I earned and saved up?',
      'How many paid vacation days do I get?',
      'How long a holiday can I still take?',
      'My vacation day count',
      'How many hours of PTO do I have?',
      'How many personal days have I spent?',
      'How many days have I been off this year?',
      'How much leave can I request?',
    ],
    zh: [
      '我的年假还剩多少天？',
      '查一下假期余额',
      '今年还能休几天假',
      '剩余年假',
      '我今年用了多少天年假',
      '明年的年假额度是多少',
      '我还有假可以休吗',
      '今年请过几天病假',
      '还有多少假没休完',
      '我的年假够不够用',
      '看看可用的带薪假天数',
    ],
    pl: [
      'Ile mam jeszcze dni urlopu?',
      'Pokaż moje saldo urlopowe',
      'Ile urlopu zostało mi w tym roku?',
      'Jaki mam wymiar urlopu na przyszły rok?',
      'Ile dni wolnych mogę jeszcze wziąć?',
      'Ile urlopu już wykorzystałam?',
      'Czy mam jeszcze jakiś urlop do wykorzystania?',
      'Sprawdź stan mojego urlopu',
      'Ile dni byłem na zwolnieniu w tym roku?',
      'Pozostały i zaległy urlop wypoczynkowy',
      'Ile wolnego mi przysługuje?',
    ],
  },
  phrases: getLeaveBalancePhrases,
  input: z.object({
    year: yearField,
    employee: employeeField,
  }),
  output: leaveBalanceSchema,
  present: (balance, { input }) => presentBalance(balance, input.employee !== undefined),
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

@Injectable()
export class GetLeaveBalanceTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<LeaveBalance> {
    const employee = await findEmployee(context, { records: 'time', tool: definition.name, input });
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
  }
}
