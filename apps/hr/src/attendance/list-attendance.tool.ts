import { button, type Column, defineList, pageOf } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { z } from 'zod';
import { monthAt } from '../common/dates.js';
import { messages as common } from '../common/messages.js';
import { MOST_SUMMED, withTotalsNote } from '../common/totals.js';
import { messages as peopleMessages } from '../people/messages.js';
import { exceeds } from '../people/search.js';
import { duration } from './attendance-card.js';
import { totalsOf, totalsSchema } from './attendance.js';
import { messages } from './messages.js';
import { listAttendanceExamples } from './monthly.examples.js';
import { inMonth, judgeMonth, monthFilters, PERSON_COLUMNS, PERSON_SORTS, personSchema } from './monthly.js';

type Totals = z.infer<typeof totalsSchema>;

function figures(all: Totals | null): Column<Totals>[] {
  const figure = (label: Message, part: keyof Totals, show = format.number): Column<Totals> => ({
    label,
    cell: (own) => show(own[part]),
    total: all && show(all[part]),
    numeric: true,
  });
  return [
    figure(messages.daysPresent(), 'daysPresent'),
    figure(messages.late(), 'lateCount'),
    figure(messages.leftEarly(), 'earlyLeaveCount'),
    figure(messages.absent(), 'absentCount'),
    figure(messages.incomplete(), 'incompleteCount'),
    figure(messages.overtime(), 'overtimeMinutes', duration),
  ];
}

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
  output: {
    month: z.string(),
    totals: totalsSchema
      .nullable()
      .describe(`Of everyone who matches, on all pages. Null for more than ${MOST_SUMMED} people.`),
    people: z.array(personSchema.extend(totalsSchema.shape)),
  },
  rows: 'people',
  columns: ({ totals }) => [...PERSON_COLUMNS, ...figures(totals)],
  blocks: withTotalsNote,
  rowButtons: ({ staffNumber }, { month }) => [
    button(peopleMessages.open(), 'hr_get_attendance', { employee: staffNumber, month }),
  ],
  heading: ({ month }) => titleOf(month),
  text: (result) => common.listed({ title: titleOf(result.month), count: result.people.length }),
  async load(query, context) {
    const month = query.month ?? monthAt(context.now);
    const isSummed = !(await exceeds(context, inMonth(month, query), MOST_SUMMED));
    const judged = await judgeMonth(
      context,
      month,
      query,
      isSummed ? { ...query, skip: 0, take: MOST_SUMMED } : query,
    );
    return {
      month,
      totals: isSummed ? totalsOf(judged.flatMap(({ days }) => days)) : null,
      people: (isSummed ? pageOf(judged, query) : judged).map(({ person, days }) => ({
        ...person,
        ...totalsOf(days),
      })),
    };
  },
});
