import { defineTool, field } from '@atrium/mcp-kit';
import { z } from 'zod';
import { employeeField } from '../people/employee-field.js';
import { findEmployee } from '../people/find-employee.js';
import { presentAttendance } from './attendance-card.js';
import { attendanceOf, attendanceSchema } from './attendance.js';
import { getAttendanceExamples } from './get-attendance.examples.js';
import { messages } from './messages.js';

const NAME = 'hr_get_attendance';

export const getAttendance = defineTool({
  name: NAME,
  title: messages.title(),
  description:
    "One month's attendance: days present, lateness, early departures, absences, hours worked and overtime, " +
    "with each day's status. The user's own, or that of someone they manage; HR sees everyone's.",
  permission: 'signed-in',
  effect: 'read',
  page: { group: 'own', order: 5 },
  featured: true,
  ...getAttendanceExamples,
  input: z.object({
    month: field.month(messages.month(), 'YYYY-MM. By default this month.', { direction: 'past' }).optional(),
    employee: employeeField,
  }),
  output: attendanceSchema,
  present: (attendance, { input }) => presentAttendance(attendance, input.employee !== undefined),
  async run(input, context) {
    const employee = await findEmployee(context, { records: 'time', tool: NAME, input });
    return attendanceOf(context, employee, input.month);
  },
});
