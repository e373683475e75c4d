import { hasRole } from '@atrium/contracts';
import { Directory } from '@atrium/directory';
import {
  type BlockDraft,
  button,
  defineTool,
  field,
  type FollowUpDraft,
  note,
  pagingOutput,
  showMore,
  tableInput,
  tableWindow,
} from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { z } from 'zod';
import { monthAt } from '../../common/dates.js';
import type { Context } from '../../db.js';
import { findOffice, officeField } from '../../organisation/offices.js';
import { ownerSchema } from '../../people/employees.js';
import { statusName } from '../requests/messages.js';
import { summaryOf } from '../requests/request-card.js';
import { requestSchema, toRequest, WHOLE_REQUEST } from '../requests/stored-request.js';
import { type AbsenceFilter, absentPeople } from './absences.js';
import { dayAxis, spanOn } from './day-axis.js';
import { getTeamCalendarExamples } from './get-team-calendar.examples.js';
import { messages } from './messages.js';

const NAME = 'hr_get_team_calendar';

const calendarSchema = z.object({
  month: z.string(),
  people: z.array(z.object({ employee: ownerSchema, requests: z.array(requestSchema) })),
  ...pagingOutput,
});
type TeamCalendar = z.infer<typeof calendarSchema>;

function timeline({ month, people }: TeamCalendar): BlockDraft {
  const { daysInMonth } = Temporal.PlainYearMonth.from(month);
  const axis = dayAxis(`${month}-01`, `${month}-${daysInMonth}`);
  return {
    type: 'timeline',
    label: messages.calendarOf({ month: format.month(month) }),
    ...axis,
    legend: [
      { label: statusName('approved'), tone: 'info' },
      { label: statusName('pending'), tone: 'warning' },
    ],
    rows: people.map(({ employee, requests }) => ({
      label: employee.name,
      person: employee.staffNumber,
      spans: requests.map((request) => ({
        ...spanOn(axis, request),
        text: messages.span({ summary: summaryOf(request), status: statusName(request.status) }),
        tone: request.status === 'pending' ? 'warning' : 'info',
      })),
    })),
  };
}

export const getTeamCalendar = defineTool({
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
    const turn = (label: Message, months: number): FollowUpDraft =>
      button(label, NAME, {
        month: Temporal.PlainYearMonth.from(calendar.month).add({ months }).toString(),
        office: input.office,
        search: input.search,
      });
    return {
      text,
      card: {
        title: messages.calendarTitle(),
        blocks: [isEmpty ? note(text) : timeline(calendar)],
        followUps: [
          ...showMore(NAME, input, calendar.nextCursor),
          turn(messages.monthBefore(), -1),
          turn(messages.monthAfter(), 1),
        ],
      },
    };
  },
  inject: { directory: Directory },
  async run(input, context, { directory }) {
    const { db, caller, now } = context;
    const month = input.month ?? monthAt(now);
    const filter: AbsenceFilter = {
      from: `${month}-01`,
      to: `${month}-${Temporal.PlainYearMonth.from(month).daysInMonth}`,
      statuses: ['approved', 'pending'],
      employeeIds: hasRole(caller, 'hr') ? undefined : await selfAndBelow(context, directory),
      officeCode: input.office && (await findOffice(db, input.office)).code,
    };
    const { rows, nextCursor } = await absentPeople(db, filter, tableWindow(input));
    const stored = await db.leaveRequest.findMany({
      where: { id: { in: rows.flatMap(({ requestIds }) => requestIds) } },
      orderBy: { firstDay: 'asc' },
      include: WHOLE_REQUEST,
    });
    const people = rows.flatMap(({ id }) => {
      const requests = stored
        .filter(({ employeeId }) => employeeId === id)
        .map((row) => toRequest(row, caller.locale));
      return requests[0] ? { employee: requests[0].employee, requests } : [];
    });
    return { month, people, nextCursor };
  },
});

async function selfAndBelow({ db, employeeId }: Context, directory: Directory): Promise<string[]> {
  const seen = new Set<string>();
  for (let level = [employeeId]; level.length > 0;) {
    for (const id of level) seen.add(id);
    level = (await directory.reportsOf(db, level)).map(({ id }) => id).filter((id) => !seen.has(id));
  }
  return [...seen];
}
