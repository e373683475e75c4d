import { button, defineTool, facts, field, Notifier } from '@atrium/mcp-kit';
import { z } from 'zod';
import { anyEmployeeField } from '../../people/employee-field.js';
import { ownerSchema } from '../../people/employees.js';
import { findEmployee } from '../../people/find-employee.js';
import { messages as peopleMessages } from '../../people/messages.js';
import { usualTypeField, yearField } from '../fields.js';
import { loadLeaveTypes, pickLeaveType } from '../leave-types.js';
import { lockAccount } from '../ledger/accounts.js';
import { adjustBalance } from '../ledger/adjust.js';
import { dayCount, messages as leaveMessages } from '../messages.js';
import { adjustLeaveBalanceExamples } from './adjust-leave-balance.examples.js';
import { messages } from './messages.js';

const NAME = 'hr_adjust_leave_balance';

export const adjustLeaveBalance = defineTool({
  name: NAME,
  title: messages.adjustTitle(),
  description:
    "Adds days to an employee's leave balance, or takes some away, with a reason that they can see.",
  permission: ['hr'],
  effect: 'add',
  atriumOnly: true,
  ...adjustLeaveBalanceExamples,
  input: z.object({
    employee: anyEmployeeField,
    type: usualTypeField,
    year: yearField,
    days: field.custom(
      'quantity',
      z
        .string()
        .regex(/^[+-]?\d{1,3}(\.\d{1,2})?$/)
        .refine((days) => Number(days) !== 0),
    )(messages.daysToAdd(), 'Negative to take days away'),
    reason: field.text(messages.reason(), 'Why'),
  }),
  output: z.object({
    id: z.string().optional(),
    employee: ownerSchema,
    typeName: z.string(),
    year: z.number(),
    days: z.number(),
    reason: z.string(),
    available: z.number(),
  }),
  resolved: ({ employee, year }) => ({ employee: employee.id, year }),
  present({ employee: { name }, typeName, year, days, reason, available }, { preview }) {
    const [change, left] = [dayCount(days), dayCount(available)];
    const details = facts([
      [peopleMessages.employee(), name],
      [leaveMessages.type(), typeName],
      [messages.adjustment(), change],
      [messages.reason(), reason],
      [leaveMessages.leftIn({ year: String(year) }), left],
    ]);
    return {
      text: messages.adjusted({
        name,
        type: typeName,
        year: String(year),
        days: change,
        available: left,
        preview,
      }),
      card: { title: messages.adjustTitle(), blocks: [details] },
    };
  },
  inject: { notifier: Notifier },
  async run(input, context, { notifier }) {
    const { db, caller } = context;
    const { year, reason } = input;
    const { id } = await findEmployee(context, { records: 'time', tool: NAME, input });
    const employee = await lockAccount(db, id);
    const type = pickLeaveType(await loadLeaveTypes(db), input.type);
    const adjusted = await adjustBalance(context, {
      employee,
      type,
      year,
      reason,
      change: { by: Number(input.days) },
    });
    const most = Math.max(...type.allowances.map(({ yearlyDays }) => yearlyDays));
    if (most > 0 && Math.abs(adjusted.days) > most)
      context.warn(messages.largeAdjustment({ days: dayCount(most) }));
    await notifier.send(db, {
      kind: 'decision',
      employeeIds: [employee.id],
      exceptEmployeeId: caller.employeeId,
      text: messages.notifyAdjusted({ year: String(adjusted.year), days: dayCount(adjusted.days) }),
      followUps: [button(leaveMessages.balanceTitle(), 'hr_get_leave_balance', { year: adjusted.year })],
    });
    context.undoWith(NAME, {
      employee: employee.id,
      type: type.code,
      year: adjusted.year,
      days: String(-adjusted.days),
      reason: messages.takenBack({ reason: reason.slice(0, 150) })(caller.locale),
    });
    return { ...adjusted, employee, reason, typeName: type.name(caller.locale) };
  },
});
