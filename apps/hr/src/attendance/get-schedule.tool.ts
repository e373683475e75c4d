import { defineTool, field, table } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import { z } from 'zod';
import { placementOn, todayOf } from '../calendar/history.js';
import { periodOf } from '../common/dates.js';
import { messages as common } from '../common/messages.js';
import { employeeField } from '../people/employee-field.js';
import { ownerSchema } from '../people/employees.js';
import { findEmployee } from '../people/find-employee.js';
import { messages as scheduleMessages } from '../schedules/messages.js';
import { spansOf, statusOf, toneOf } from './attendance-card.js';
import { clockTimes, daySchema, describeDay } from './attendance.js';
import { getScheduleExamples } from './get-schedule.examples.js';
import { judgeDaysOf } from './judged-days.js';
import { messages } from './messages.js';

const NAME = 'hr_get_schedule';
const MOST_DAYS = 62;

export const getSchedule = defineTool({
  name: NAME,
  title: messages.workSchedule(),
  description:
    'The hours that the user is due to work on each day, with shifts, days off, remote days and leave. ' +
    'By default this week. Not meetings or room bookings.',
  permission: 'signed-in',
  effect: 'read',
  ...getScheduleExamples,
  input: z.object({
    from: field.date(common.from(), "By default this week's Monday", { direction: 'future' }).optional(),
    to: field.date(common.to(), 'By default six days later', { endOf: 'from' }).optional(),
    employee: employeeField,
  }),
  output: z.object({
    employee: ownerSchema,
    from: z.string(),
    to: z.string(),
    timeZone: z.string(),
    days: z.array(daySchema.extend({ hours: z.string().nullable(), makeUpFor: z.string().optional() })),
  }),
  present: ({ employee: { name }, from, to, days }, { input }) => ({
    text: messages.scheduleSummary({
      name,
      whose: input.employee ? 'named' : 'own',
      count: days.filter(({ hours }) => hours).length,
      dates: format.dates(from, to),
    }),
    card: {
      title: messages.workSchedule(),
      subtitle: name,
      blocks: [
        table(days, [
          { label: common.date(), cell: ({ date }) => format.date(date) },
          { label: scheduleMessages.hours(), cell: ({ hours }) => hours },
          { label: messages.status(), cell: (day) => statusOf(day), status: (day) => toneOf(day) },
          {
            label: messages.remark(),
            cell: ({ holiday, makeUpFor }) => (makeUpFor ? messages.makeUpFor({ name: makeUpFor }) : holiday),
          },
        ]),
      ],
    },
  }),
  async run(input, context) {
    const { locale } = context.caller;
    const employee = await findEmployee(context, { records: 'time', tool: NAME, input });
    const today = todayOf(employee, context.now);
    const from = input.from ?? today.subtract({ days: today.dayOfWeek - 1 }).toString();
    const to = input.to ?? Temporal.PlainDate.from(from).add({ days: 6 }).toString();
    const days = (await judgeDaysOf(context, employee, periodOf(from, to, MOST_DAYS))).map((judged) => {
      const { expected, day } = judged;
      const hours = expected
        ? spansOf(
            clockTimes(
              expected.parts.flatMap(({ start, end }) => [start, end]),
              day.office.timeZone,
            ),
          )
        : null;
      return { ...describeDay(judged, locale), hours, makeUpFor: day.makeUpFor?.[locale] };
    });
    return {
      employee,
      from,
      to,
      days,
      timeZone: placementOn(employee, Temporal.PlainDate.from(from)).office.timeZone,
    };
  },
});
