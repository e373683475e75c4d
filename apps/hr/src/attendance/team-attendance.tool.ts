import {
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingOutput,
  showMore,
  tableInput,
  tableWindow,
  Tool,
  toTablePage,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { button, table } from '../organisation/cards.js';
import { messages as common } from '../organisation/messages.js';
import { loadEmployees, ownerSchema } from '../people/employees.js';
import { messages as people } from '../people/messages.js';
import { searchPeople } from '../people/search.js';
import { spansOf, statusOf } from './attendance-card.js';
import { daySchema, describeDay, isPresent, totalsOf, totalsSchema, wholeMonth } from './attendance.js';
import { judgeDays } from './judged-days.js';
import { messages } from './messages.js';
import { getTeamAttendanceExamples } from './team-attendance.examples.js';

const definition = defineTool({
  name: 'hr_get_team_attendance',
  title: messages.team(),
  description:
    "For a manager: who of their direct reports is in, late, remote, on leave or absent on one day, with each one's totals for that month.",
  permission: ['manager'],
  effect: 'read',
  page: { group: 'team', order: 10 },
  ...getTeamAttendanceExamples,
  input: z.object({
    date: field.date(common.date(), 'By default today', { direction: 'past' }).optional(),
    ...tableInput(['name', 'office'], 'name'),
  }),
  output: z.object({
    date: z.string(),
    team: z.array(ownerSchema.extend({ office: z.string(), day: daySchema.nullable(), month: totalsSchema })),
    ...pagingOutput,
  }),
  present: ({ date, team, nextCursor }, { input }) => {
    const days = team.flatMap(({ day }) => day ?? []);
    const text = messages.teamSummary({
      count: team.length,
      present: days.filter(isPresent).length,
      late: days.filter(({ lateMinutes }) => lateMinutes).length,
      away: days.filter(({ status }) => status === 'leave').length,
      absent: days.filter(({ status }) => status === 'absent').length,
    });
    const block = table(
      team,
      [
        { label: people.name(), cell: ({ name }) => name, sort: 'name' },
        { label: people.office(), cell: ({ office }) => office, sort: 'office' },
        {
          label: messages.status(),
          cell: ({ day }) =>
            day && (day.status === 'scheduled' && !day.remote ? messages.notYetIn() : statusOf(day)),
        },
        { label: messages.punches(), cell: ({ day }) => spansOf(day?.punches) },
        { label: messages.thatMonth(), cell: ({ month }) => messages.monthCounts(month) },
      ],
      ({ staffNumber }) => [
        button(people.open(), 'hr_get_attendance', { employee: staffNumber, month: date.slice(0, 7) }),
      ],
    );
    const followUps = showMore('hr_get_team_attendance', input, nextCursor);
    return {
      text,
      card: { title: messages.team(), subtitle: format.date(date), blocks: [block], followUps },
    };
  },
});

@Injectable()
export class TeamAttendanceTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const date = Temporal.PlainDate.from(input.date ?? context.now.toPlainDate());
    const window = tableWindow(input);
    const found = await searchPeople(
      context,
      { search: input.search, managerId: context.employeeId },
      window,
    );
    const { rows, nextCursor } = toTablePage(found, window);
    const employees = await loadEmployees(
      context.db,
      rows.map(({ id }) => id),
    );
    const judged = await judgeDays(context, employees, wholeMonth(date.toPlainYearMonth()));
    const team = rows.map((person) => {
      const days = judged.get(person.id) ?? [];
      const asked = days.find(({ day }) => day.date.equals(date));
      return {
        ...person,
        day: asked ? describeDay(asked, context.caller.locale) : null,
        month: totalsOf(days),
      };
    });
    return { date: date.toString(), team, nextCursor };
  }
}
