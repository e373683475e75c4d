import { defineTool, field, type InputOf, Tool } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { employeeField } from '../people/employee-field.js';
import { findEmployee } from '../people/find-employee.js';
import { presentAttendance } from './attendance-card.js';
import { type Attendance, attendanceOf, attendanceSchema } from './attendance.js';
import { messages } from './messages.js';
import { getAttendancePhrases } from './get-attendance.phrases.js';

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
  examples: {
    en: [
      'How was my attendance this month?',
      'Show my attendance record for May',
      'Have I been late recently?',
      'On which days did I arrive late?',
      'Did I leave early at all in April?',
      'How many days was I present last month?',
      'Was I marked absent on any day?',
      'How many hours have I worked this month?',
      'Check my timesheet',
      'Did I forget to clock in or clock out?',
      'List my punches and missed check-ins',
      'How much overtime have I done?',
      'Am I on time for work, or is there any lateness?',
      'How many days of work did I miss?',
      'What time did I clock in yesterday?',
      'When did I get in on Monday?',
    ],
    zh: [
      '我这个月的考勤怎么样？',
      '看看五月份的出勤情况',
      '我最近迟到过几次',
      '上个月有没有早退',
      '本月出勤了多少天',
      '我有缺勤或者旷工吗',
      '帮我查打卡记录',
      '有没有哪天漏打卡、缺卡',
      '这个月的工时是多少',
      '我上个月上了几天班',
      '考勤有异常吗',
      '我这个月是全勤吗',
      '一共工作了多少小时',
      '我加班了多久',
      '我今天几点打卡的',
    ],
    pl: [
      'Jak wygląda moja obecność w tym miesiącu?',
      'Pokaż listę obecności za maj',
      'Ile razy się spóźniłem?',
      'Ile mam spóźnień w kwietniu?',
      'Czy spóźniłam się ostatnio do pracy?',
      'Czy wychodziłem wcześniej z pracy?',
      'Ile dni byłam w pracy w zeszłym miesiącu?',
      'Czy mam jakieś nieobecności?',
      'Ile godzin przepracowałem w tym miesiącu?',
      'Sprawdź moją ewidencję czasu pracy',
      'Jaka jest moja frekwencja?',
      'Czy zapomniałam odbić kartę?',
      'Ile mam nadgodzin?',
      'Moje wejścia i wyjścia z biura',
      'O której wczoraj odbiłem kartę?',
    ],
  },
  phrases: getAttendancePhrases,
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
