import { defineTool, field, type InputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { employeeField } from '../people/employee-field.js';
import { findEmployee } from '../people/find-employee.js';
import { presentAttendance } from './attendance-card.js';
import { type Attendance, attendanceOf, attendanceSchema } from './attendance.js';
import { messages } from './messages.js';
import { getAttendanceExamples } from './get-attendance.examples.js';

const definition = defineTool({
  name: 'hr_get_attendance',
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
});

@Injectable()
export class GetAttendanceTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<Attendance> {
    const employee = await findEmployee(context, { records: 'time', tool: definition.name, input });
    return attendanceOf(context, employee, input.month);
  }
}
