import {
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingOutput,
  readCursor,
  showMore,
  tableInput,
  tableWindow,
  Tool,
  toPage,
  toTablePage,
} from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { button, type Column, listCard, table } from '../organisation/cards.js';
import { departmentFilter } from '../organisation/departments.js';
import { messages as common } from '../organisation/messages.js';
import { officeField } from '../organisation/offices.js';
import { loadEmployees, ownerSchema } from '../people/employees.js';
import { messages as people } from '../people/messages.js';
import { type PeopleFilter, type PeopleWindow, type PersonRecord, searchPeople } from '../people/search.js';
import { duration, spansOf, statusOf } from './attendance-card.js';
import { daySchema, describeDay, needsFixing, totalsOf, totalsSchema, wholeMonth } from './attendance.js';
import { type JudgedDay, judgeDays } from './judged-days.js';
import { messages } from './messages.js';
import { listAttendanceExamples, listAttendanceExceptionsExamples } from './monthly.examples.js';

const PEOPLE_AT_ONCE = 100;
/** A page of exceptions may come back short, with a cursor, so that one call never judges a whole company. */
const MOST_PEOPLE_SCANNED = 1000;

const input = z.object({
  month: field.month(messages.month(), 'By default this month', { direction: 'past' }).optional(),
  office: officeField('Only this office'),
  department: departmentFilter,
  ...tableInput(['name', 'department', 'office'], 'name'),
});
const personSchema = ownerSchema.extend({ department: z.string(), office: z.string() });
const PERSON_COLUMNS: Column<z.infer<typeof personSchema>>[] = (
  ['name', 'department', 'office'] as const
).map((part) => ({
  label: people[part](),
  cell: (person) => person[part],
  sort: part,
}));

type Totals = z.infer<typeof totalsSchema>;
const figure = (label: Message, part: keyof Totals, show = format.number): Column<Totals> => ({
  label,
  cell: (totals) => show(totals[part]),
  numeric: true,
});

const byMonth = defineTool({
  name: 'hr_list_attendance',
  title: messages.byMonth(),
  description: "Everyone's attendance totals for a month: days present, lateness, absences and overtime.",
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 14 },
  ...listAttendanceExamples,
  input,
  output: z.object({
    month: z.string(),
    people: z.array(personSchema.extend(totalsSchema.shape)),
    ...pagingOutput,
  }),
  present: ({ month, people: rows, nextCursor }, view) =>
    listCard(
      messages.cardTitle({ month: format.month(month) }),
      rows.length,
      table(
        rows,
        [
          ...PERSON_COLUMNS,
          figure(messages.daysPresent(), 'daysPresent'),
          figure(messages.late(), 'lateCount'),
          figure(messages.leftEarly(), 'earlyLeaveCount'),
          figure(messages.absent(), 'absentCount'),
          figure(messages.incomplete(), 'incompleteCount'),
          figure(messages.overtime(), 'overtimeMinutes', duration),
        ],
        ({ staffNumber }) => [button(people.open(), 'hr_get_attendance', { employee: staffNumber, month })],
      ),
      showMore('hr_list_attendance', view.input, nextCursor),
    ),
});

const exceptionSchema = personSchema.extend(daySchema.shape);

const exceptions = defineTool({
  name: 'hr_list_attendance_exceptions',
  title: messages.exceptions(),
  description:
    "Everyone's missing punches and unexplained absences in a month. hr_correct_attendance mends one.",
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 15 },
  ...listAttendanceExceptionsExamples,
  input,
  output: z.object({ month: z.string(), exceptions: z.array(exceptionSchema), ...pagingOutput }),
  present: ({ exceptions: rows, nextCursor }, view) =>
    listCard(
      messages.exceptions(),
      rows.length,
      table(
        rows,
        [
          ...PERSON_COLUMNS,
          { label: common.date(), cell: ({ date }) => format.date(date) },
          { label: messages.status(), cell: (day) => statusOf({ ...day, lateMinutes: 0 }) },
          { label: messages.punches(), cell: ({ punches }) => spansOf(punches) },
          {
            label: messages.remark(),
            cell: ({ correction }) => (correction === 'pending' ? messages.awaitsDecision() : ''),
          },
        ],
        ({ staffNumber, date }) => [
          button(messages.fix(), 'hr_correct_attendance', { employee: staffNumber, date }),
        ],
      ),
      showMore('hr_list_attendance_exceptions', view.input, nextCursor),
    ),
});

async function monthOf(
  context: Context,
  month: string,
  { search, office, department }: PeopleFilter,
  window: PeopleWindow,
): Promise<{ person: PersonRecord; days: JudgedDay[] }[]> {
  const period = wholeMonth(month);
  const during = { from: period.from.toString(), to: period.to.toString() };
  const found = await searchPeople(context, { search, office, department, during, on: during.to }, window);
  const judged = await judgeDays(
    context,
    await loadEmployees(
      context.db,
      found.map(({ id }) => id),
    ),
    period,
  );
  return found.map((person) => ({ person, days: judged.get(person.id) ?? [] }));
}

const thisMonth = ({ now }: Context): string => now.toPlainDate().toPlainYearMonth().toString();

@Injectable()
export class MonthlyTools {
  @Tool(byMonth)
  async byMonth(given: InputOf<typeof byMonth>, context: Context): Promise<OutputOf<typeof byMonth>> {
    const [month, window] = [given.month ?? thisMonth(context), tableWindow(given)];
    const { rows, nextCursor } = toTablePage(await monthOf(context, month, given, window), window);
    return { month, people: rows.map(({ person, days }) => ({ ...person, ...totalsOf(days) })), nextCursor };
  }

  /** Its cursor is a person's place in the order, and the last of their dates that was shown. */
  @Tool(exceptions)
  async exceptions(
    given: InputOf<typeof exceptions>,
    context: Context,
  ): Promise<OutputOf<typeof exceptions>> {
    const month = given.month ?? thisMonth(context);
    const [first, shownUntil] = readCursor(given.cursor, z.tuple([z.int32().nonnegative(), z.string()])) ?? [
      0,
      '',
    ];
    const order = tableWindow({ ...given, cursor: undefined });
    const found: (z.infer<typeof exceptionSchema> & { place: number })[] = [];
    let [skip, hasMore] = [first, true];
    while (hasMore && found.length <= given.limit && skip < first + MOST_PEOPLE_SCANNED) {
      const batch = await monthOf(context, month, given, { ...order, skip, take: PEOPLE_AT_ONCE });
      for (const { person, days } of batch) {
        const place = skip++;
        const own = days
          .filter(needsFixing)
          .map((day) => ({ ...person, ...describeDay(day, context.caller.locale), place }));
        found.push(...own.filter(({ date }) => place > first || date > shownUntil));
      }
      hasMore = batch.length === PEOPLE_AT_ONCE;
    }
    const { rows, nextCursor } = toPage(found, given.limit, ({ place, date }) => [place, date]);
    return { month, exceptions: rows, nextCursor: nextCursor ?? (hasMore ? cursorAt([skip, '']) : null) };
  }
}

const cursorAt = (key: unknown): string | null => toPage([key, key], 1, () => key).nextCursor;
