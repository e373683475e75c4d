import { defineTool, field, type InputOf, Notifier, type OutputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { ownerSchema } from '../../people/employees.js';
import { findEmployee } from '../../people/find-employee.js';
import { messages as peopleMessages } from '../../people/messages.js';
import { usualTypeField, wishInput, yearField } from '../fields.js';
import { loadLeaveTypes, pickLeaveType } from '../leave-types.js';
import { lockAccount } from '../ledger/accounts.js';
import { adjustBalance } from '../ledger/adjust.js';
import { dayCount, messages as leaveMessages } from '../messages.js';
import { ownRequest } from '../requests/lifecycle.js';
import { LeaveRequests } from '../requests/leave-requests.js';
import { type PlannedRequest, plannedRequestSchema } from '../requests/plan.js';
import { plannedCard, summaryOf, termsOf } from '../requests/request-card.js';
import { consoleMessages as messages } from './messages.js';
import { adjustLeaveBalanceExamples, recordLeaveExamples } from './corrections.examples.js';

const whoseField = field.employee(peopleMessages.employee(), 'An email, staff number or name');

const adjust = defineTool({
  name: 'hr_adjust_leave_balance',
  title: messages.adjustTitle(),
  description:
    "Adds days to an employee's leave balance, or takes some away, with a reason that they can see.",
  permission: ['hr'],
  effect: 'add',
  atriumOnly: true,
  ...adjustLeaveBalanceExamples,
  input: z.object({
    employee: whoseField,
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
    const items = [
      { label: peopleMessages.employee(), value: name },
      { label: leaveMessages.type(), value: typeName },
      { label: messages.adjustment(), value: change },
      { label: messages.reason(), value: reason },
      { label: leaveMessages.leftIn({ year: String(year) }), value: left },
    ];
    return {
      text: messages.adjusted({
        name,
        type: typeName,
        year: String(year),
        days: change,
        available: left,
        preview: String(preview),
      }),
      card: { title: messages.adjustTitle(), blocks: [{ type: 'facts', items }] },
    };
  },
});

const record = defineTool({
  name: 'hr_record_leave',
  title: messages.recordTitle(),
  description:
    'Records approved leave for someone else, however long ago it began. Every other rule of a request holds.',
  permission: ['hr'],
  effect: 'add',
  atriumOnly: true,
  ...recordLeaveExamples,
  input: z.object({ employee: whoseField, ...wishInput }),
  output: plannedRequestSchema,
  resolved: ({ employee, type }) => ({ employee: employee.id, type }),
  terms: termsOf,
  present: (request, { preview }) => ({
    text: messages.saved({ preview: String(preview), what: summaryOf(request) }),
    card: plannedCard(request, preview, [{ label: peopleMessages.employee(), value: request.employee.name }]),
  }),
});

/** What HR may do to another person's leave without a request. */
@Injectable()
export class CorrectionTools {
  constructor(
    private readonly requests: LeaveRequests,
    private readonly notifier: Notifier,
  ) {}

  @Tool(adjust)
  async adjust(input: InputOf<typeof adjust>, context: Context): Promise<OutputOf<typeof adjust>> {
    const { db, caller } = context;
    const { year, reason } = input;
    const { id } = await findEmployee(context, { records: 'time', tool: adjust.name, input });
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
    await this.notifier.send(db, {
      kind: 'decision',
      employeeIds: [employee.id],
      exceptEmployeeId: caller.employeeId,
      text: messages.newsAdjusted({ year: String(adjusted.year), days: dayCount(adjusted.days) }),
      followUps: [
        {
          label: leaveMessages.balanceTitle(),
          tool: 'hr_get_leave_balance',
          arguments: { year: adjusted.year },
        },
      ],
    });
    context.undoWith(adjust.name, {
      employee: employee.id,
      type: type.code,
      year: adjusted.year,
      days: String(-adjusted.days),
      reason: messages.takenBack({ reason: reason.slice(0, 150) })(caller.locale),
    });
    return { ...adjusted, employee, reason, typeName: type.name(caller.locale) };
  }

  @Tool(record)
  async record(input: InputOf<typeof record>, context: Context): Promise<PlannedRequest> {
    const employee = await findEmployee(context, { records: 'time', tool: record.name, input });
    if (employee.id === context.caller.employeeId) throw ownRequest();
    const request = await this.requests.create(context, employee, input);
    context.undoWith('hr_cancel_leave', { id: request.id });
    return request;
  }
}
