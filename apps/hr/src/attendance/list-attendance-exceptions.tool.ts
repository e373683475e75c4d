import { button, defineList, readCursor, tableInput, tableWindow, toPage } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { z } from 'zod';
import { monthAt } from '../common/dates.js';
import { messages as common } from '../common/messages.js';
import { spansOf, statusOf, toneOf } from './attendance-card.js';
import { daySchema, describeDay, needsFixing } from './attendance.js';
import { messages } from './messages.js';
import { listAttendanceExceptionsExamples } from './monthly.examples.js';
import { judgeMonth, monthFilters, PERSON_COLUMNS, PERSON_SORTS, personSchema } from './monthly.js';

const PEOPLE_AT_ONCE = 100;
/** A page of exceptions may come back short, with a cursor, so that one call never judges a whole company. */
const MOST_PEOPLE_SCANNED = 1000;

const exceptionSchema = personSchema.extend(daySchema.shape);

export const listAttendanceExceptions = defineList({
  name: 'hr_list_attendance_exceptions',
  title: messages.exceptions(),
  description:
    "Everyone's missing punches and unexplained absences in a month. hr_correct_attendance mends one.",
  permission: ['hr'],
  atriumOnly: true,
  page: { group: 'admin', order: 15 },
  ...listAttendanceExceptionsExamples,
  filters: { ...monthFilters, ...tableInput(PERSON_SORTS, 'name') },
  output: { month: z.string(), exceptions: z.array(exceptionSchema) },
  rows: 'exceptions',
  columns: [
    ...PERSON_COLUMNS,
    { label: common.date(), cell: ({ date }) => format.date(date) },
    {
      label: messages.status(),
      cell: (day) => statusOf({ ...day, lateMinutes: 0 }),
      status: (day) => toneOf({ ...day, lateMinutes: 0 }),
    },
    { label: messages.punches(), cell: ({ punches }) => spansOf(punches) },
    {
      label: messages.remark(),
      cell: ({ correction }) => (correction === 'pending' ? messages.awaitsDecision() : ''),
    },
  ],
  rowButtons: ({ staffNumber, date }) => [
    button(messages.fix(), 'hr_correct_attendance', { employee: staffNumber, date }),
  ],
  /** Its cursor is a person's place in the order, and the last of their dates that was shown. */
  async run(given, context) {
    const month = given.month ?? monthAt(context.now);
    const [first, shownUntil] = readCursor(given.cursor, z.tuple([z.int32().nonnegative(), z.string()])) ?? [
      0,
      '',
    ];
    const order = tableWindow({ ...given, cursor: undefined });
    const found: (z.infer<typeof exceptionSchema> & { place: number })[] = [];
    let [skip, hasMore] = [first, true];
    while (hasMore && found.length <= given.limit && skip < first + MOST_PEOPLE_SCANNED) {
      const batch = await judgeMonth(context, month, given, { ...order, skip, take: PEOPLE_AT_ONCE });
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
  },
});

const cursorAt = (key: unknown): string | null => toPage([key, key], 1, () => key).nextCursor;
