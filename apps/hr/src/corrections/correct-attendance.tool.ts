import { defineTool, field, Notifier } from '@atrium/mcp-kit';
import { z } from 'zod';
import { decidedBy } from '../common/records.js';
import { anyEmployeeField } from '../people/employee-field.js';
import { lockEmployee } from '../people/employees.js';
import { findEmployee } from '../people/find-employee.js';
import { dayFields } from './corrected-times.js';
import { correctionSchema, presentCorrection, summaryOf } from './correction-view.js';
import { correctAttendanceExamples } from './corrections.examples.js';
import { pendingOn, storeCorrection } from './corrections.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';

const NAME = 'hr_correct_attendance';

export const correctAttendance = defineTool({
  name: NAME,
  title: messages.correct(),
  description:
    "Corrects one day of someone else's attendance at once, such as a missing punch, and tells them.",
  permission: ['hr'],
  effect: 'add',
  atriumOnly: true,
  ...correctAttendanceExamples,
  input: z.object({
    employee: anyEmployeeField,
    ...dayFields,
    reason: field.text(messages.reason(), 'The person sees it'),
  }),
  output: correctionSchema,
  present: presentCorrection,
  inject: { notifier: Notifier },
  /** It counts at once, in place of any request for that day. */
  async run(input, context, { notifier }) {
    const { db, caller } = context;
    const employee = await findEmployee(context, { records: 'time', tool: NAME, input });
    if (employee.id === caller.employeeId) throw refuse.ownRequest();
    await lockEmployee(db, employee.id);
    const where = pendingOn(employee, input.date);
    await db.correction.updateMany({ where, data: { status: 'rejected', ...decidedBy(context) } });
    const correction = await storeCorrection(context, employee, input);
    await db.correction.updateMany({ where, data: { status: 'approved', ...decidedBy(context) } });
    const text = messages.correctedByHr({ summary: summaryOf(correction) });
    await notifier.send(db, { kind: 'decision', employeeIds: [employee.id], text });
    return { ...correction, status: 'approved' as const };
  },
});
