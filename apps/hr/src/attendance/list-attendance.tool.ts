import { button, type Column, defineList } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { z } from 'zod';
import { monthAt } from '../common/dates.js';
import { messages as common } from '../common/messages.js';
import { messages as peopleMessages } from '../people/messages.js';
import { duration } from './attendance-card.js';
import { totalsOf, totalsSchema } from './attendance.js';
import { messages } from './messages.js';
import { listAttendanceExamples } from './monthly.examples.js';
import { judgeMonth, monthFilters, PERSON_COLUMNS, PERSON_SORTS, personSchema } from './monthly.js';

type Totals = z.infer<typeof totalsSchema>;
const figure = (label: Message, part: keyof Totals, show = format.number): Column<Totals> => ({
  label,
  cell: (totals) => show(totals[part]),
  numeric: true,
});

const titleOf = (month: string): Message => messages.cardTitle({ month: format.month(month) });

export const listAttendance = defineList({
  name: 'hr_list_attendance',
  title: messages.byMonth(),
  description: "Everyone's attendance totals for a month: days present, lateness, absences and overtime.",
  permission: ['hr'],
  atriumOnly: true,
  page: { group: 'admin', order: 14 },
  ...listAttendanceExamples,
  filters: monthFilters,
  sort: { by: PERSON_SORTS, default: 'name' },
  output: { month: z.string(), people: z.array(personSchema.extend(totalsSchema.shape)) },
  rows: 'people',
  columns: [
    ...PERSON_COLUMNS,
    figure(messages.daysPresent(), 'daysPresent'),
    figure(messages.late(), 'lateCount'),
    figure(messages.leftEarly(), 'earlyLeaveCount'),
    figure(messages.absent(), 'absentCount'),
    figure(messages.incomplete(), 'incompleteCount'),
    figure(messages.overtime(), 'overtimeMinutes', duration),
  ],
  rowButtons: ({ staffNumber }, { month }) => [
    button(peopleMessages.open(), 'hr_get_attendance', { employee: staffNumber, month }),
  ],
  heading: ({ month }) => titleOf(month),
  text: (result) => common.listed({ title: titleOf(result.month), count: result.people.length }),
  async load(query, context) {
    const month = query.month ?? monthAt(context.now);
    const judged = await judgeMonth(context, month, query, query);
    return { month, people: judged.map(({ person, days }) => ({ ...person, ...totalsOf(days) })) };
  },
});
