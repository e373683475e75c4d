import { hasRole } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import {
  type BlockDraft,
  defineTool,
  field,
  type InputOf,
  pagingOutput,
  showMore,
  tableInput,
  tableWindow,
  Tool,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { ownerSchema } from '../../people/employees.js';
import { findOffice, officeField } from '../../organisation/offices.js';
import { statusName } from '../requests/messages.js';
import { summaryOf } from '../requests/request-card.js';
import { requestSchema } from '../requests/stored-request.js';
import { absentPeople } from './absences.js';
import { absenceMessages as messages } from './messages.js';
import { getTeamCalendarExamples } from './get-team-calendar.examples.js';

const NAME = 'hr_get_team_calendar';

const calendarSchema = z.object({
  month: z.string(),
  people: z.array(z.object({ employee: ownerSchema, requests: z.array(requestSchema) })),
  ...pagingOutput,
});
type TeamCalendar = z.infer<typeof calendarSchema>;

function timeline({ month, people }: TeamCalendar): BlockDraft {
  const { daysInMonth } = Temporal.PlainYearMonth.from(month);
  const dayOf = (date: string, outside: number): number =>
    date.startsWith(month) ? Number(date.slice(8)) : outside;
  return {
    type: 'timeline',
    label: messages.calendarOf({ month: format.month(month) }),
    steps: Array.from({ length: daysInMonth }, (_, index) => String(index + 1)),
    rows: people.map(({ employee, requests }) => ({
      label: employee.name,
      spans: requests.map((request) => ({
        start: dayOf(request.from, 1) - (request.half === 'afternoon' ? 0.5 : 1),
        end: dayOf(request.to, daysInMonth) - (request.half === 'morning' ? 0.5 : 0),
        text: messages.span({ summary: summaryOf(request), status: statusName(request.status) }),
        tone: request.status === 'pending' ? 'warning' : 'info',
      })),
    })),
  };
}

const definition = defineTool({
  name: NAME,
  title: messages.calendarTitle(),
  description:
    "A month's approved and pending leave of everyone below a manager. HR sees the whole company's.",
  permission: ['manager', 'hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'team', order: 30 },
  ...getTeamCalendarExamples,
  input: z.object({
    month: field.month(messages.month(), 'By default this month').optional(),
    office: officeField('Only people of this office'),
    ...tableInput(['name'], 'name'),
  }),
  output: calendarSchema,
  present(calendar, { input }) {
    const month = format.month(calendar.month);
    const isEmpty = calendar.people.length === 0;
    const text = (isEmpty ? messages.emptyMonth : messages.calendarOf)({ month });
    return {
      text,
      card: {
        title: messages.calendarTitle(),
        subtitle: month,
        blocks: [isEmpty ? { type: 'note', text } : timeline(calendar)],
        followUps: showMore(NAME, input, calendar.nextCursor),
      },
    };
  },
});

@Injectable()
export class GetTeamCalendarTool {
  constructor(private readonly directory: Directory) {}

  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<TeamCalendar> {
    const { db, caller, now } = context;
    const month = input.month ?? now.toPlainDate().toPlainYearMonth().toString();
    const page = await absentPeople(
      db,
      {
        from: `${month}-01`,
        to: `${month}-${Temporal.PlainYearMonth.from(month).daysInMonth}`,
        statuses: ['approved', 'pending'],
        employeeIds: hasRole(caller, 'hr') ? undefined : await this.selfAndBelow(context),
        officeCode: input.office && (await findOffice(db, input.office)).code,
      },
      tableWindow(input),
      caller.locale,
    );
    return { month, ...page };
  }

  private async selfAndBelow({ db, employeeId }: Context): Promise<string[]> {
    const seen = new Set<string>();
    for (let level = [employeeId]; level.length > 0;) {
      for (const id of level) seen.add(id);
      level = (await this.directory.reportsOf(db, level)).map(({ id }) => id).filter((id) => !seen.has(id));
    }
    return [...seen];
  }
}
