import {
  defineTool,
  field,
  type InputOf,
  type OutputOf,
  pagingOutput,
  showMore,
  tableInput,
  Tool,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { button, listCard, removedCard, savedCard, table } from '../organisation/cards.js';
import { lockOrganisation, required, requireUnused } from '../organisation/checks.js';
import { headCounts } from '../organisation/head-counts.js';
import { messages as common } from '../organisation/messages.js';
import { smallTable } from '../organisation/small-table.js';
import { messages as people } from '../people/messages.js';
import { messages } from './messages.js';
import { loadSchedules, saveSchedule, type Schedule } from './schedules.js';
import { describeWeek, minutesOf, readWeek, weekdayName, WEEKDAYS, weekOf } from './shifts.js';
import { listSchedulesExamples, removeScheduleExamples, saveScheduleExamples } from './schedules.examples.js';

const scheduleSchema = z.object({
  id: z.string(),
  version: z.string(),
  name: z.string(),
  graceMinutes: z.number(),
  weeklyHours: z.number(),
  week: z.partialRecord(z.enum(WEEKDAYS), z.string()),
});
const idField = field.record(people.schedule(), 'Its id, from hr_list_schedules', {
  listedBy: 'hr_list_schedules',
});
const hoursField = (weekday: number): z.ZodOptional<z.ZodString> =>
  field
    .text(
      messages.hoursOn({ day: weekdayName(weekday) }),
      'Such as 09:00-17:00, 22:00-06:00, or with an unpaid break 09:00-12:00,13:00-18:00; none on a day off',
    )
    .optional();

const save = defineTool({
  name: 'hr_save_schedule',
  title: messages.saveSchedule(),
  description:
    'Adds a working week, or with an id changes one: full or part time, days or nights. New hours hold ' +
    'from a date for everyone on it, and earlier days keep the old ones.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...saveScheduleExamples,
  input: z.object({
    id: idField.optional(),
    version: field.version(),
    name: field.text(common.name(), 'Such as Night shift'),
    monday: hoursField(1),
    tuesday: hoursField(2),
    wednesday: hoursField(3),
    thursday: hoursField(4),
    friday: hoursField(5),
    saturday: hoursField(6),
    sunday: hoursField(7),
    graceMinutes: field
      .custom('headCount', z.number().int().min(0).max(240))(messages.grace(), 'Not counted as late or early')
      .default(5),
    from: field.date(messages.newHoursFrom(), 'Only for a change. By default tomorrow.').optional(),
    clear: field.clear(),
  }),
  output: scheduleSchema.extend({ from: z.string().optional() }),
  async stored({ id }, { db }: Context) {
    if (!id) return undefined;
    await lockOrganisation(db);
    const schedule = (await loadSchedules(db)).find((each) => each.id === id);
    // New hours give a schedule a new id, and the handler tells that from one that never existed.
    if (!schedule) return undefined;
    const { version, name, graceMinutes, week } = describe(schedule);
    return {
      version,
      name,
      graceMinutes,
      ...Object.fromEntries(WEEKDAYS.map((day) => [day, week[day] ?? null])),
    };
  },
  resolved: ({ from }) => ({ from }),
  present: ({ name, week, weeklyHours, graceMinutes, from }, view) =>
    savedCard(messages.saveSchedule(), name, view, [
      [common.name(), name],
      [messages.hours(), describeWeek(week)],
      [messages.weeklyHours(), format.number(weeklyHours)],
      [messages.grace(), format.number(graceMinutes)],
      [messages.newHoursFrom(), from && format.date(from)],
    ]),
});

const remove = defineTool({
  name: 'hr_remove_schedule',
  title: messages.removeSchedule(),
  description: 'Removes a schedule that nobody has ever had.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  ...removeScheduleExamples,
  input: z.object({ id: idField }),
  output: z.object({ id: z.string(), name: z.string() }),
  present: ({ name }, view) => removedCard(messages.removeSchedule(), name, view),
});

const list = defineTool({
  name: 'hr_list_schedules',
  title: messages.schedules(),
  description: 'The working weeks that people can be given.',
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 34 },
  ...listSchedulesExamples,
  input: z.object(tableInput(['name', 'people'], 'name')),
  output: z.object({ schedules: z.array(scheduleSchema.extend({ people: z.number() })), ...pagingOutput }),
  present: ({ schedules, nextCursor }, { input }) =>
    listCard(
      messages.schedules(),
      schedules.length,
      table(
        schedules,
        [
          { label: common.name(), cell: ({ name }) => name, sort: 'name' },
          { label: messages.hours(), cell: ({ week }) => describeWeek(week) },
          {
            label: messages.weeklyHours(),
            cell: ({ weeklyHours }) => format.number(weeklyHours),
            numeric: true,
          },
          {
            label: common.headCount(),
            cell: (row) => format.number(row.people),
            sort: 'people',
            numeric: true,
          },
        ],
        ({ id, version, name, graceMinutes, week, people: count }) => [
          button(common.edit(), save.name, { id, version, name, graceMinutes, ...week }),
          ...(count === 0 ? [button(common.remove(), remove.name, { id })] : []),
        ],
      ),
      [button(messages.addSchedule(), save.name), ...showMore('hr_list_schedules', input, nextCursor)],
    ),
});

function describe(schedule: Schedule): z.infer<typeof scheduleSchema> {
  const minutes = schedule.shifts.reduce((total, shift) => total + minutesOf(shift), 0);
  return {
    ...schedule,
    version: String(schedule.version),
    week: weekOf(schedule.shifts),
    weeklyHours: minutes / 60,
  };
}

@Injectable()
export class ScheduleTools {
  @Tool(list)
  async list(input: InputOf<typeof list>, context: Context): Promise<OutputOf<typeof list>> {
    const counts = await headCounts(context);
    const all = (await loadSchedules(context.db)).map((one) => ({
      ...describe(one),
      people: counts.schedule(one.id),
    }));
    const { rows, nextCursor } = smallTable(all, input);
    return { schedules: rows, nextCursor };
  }

  @Tool(save)
  async save(input: InputOf<typeof save>, context: Context): Promise<OutputOf<typeof save>> {
    const { id, version, name, graceMinutes } = input;

    const saved = await saveSchedule(
      context,
      { id, version, name, graceMinutes, shifts: readWeek(input) },
      input.from,
    );
    if (!id) context.undoWith(remove.name, { id: saved.id });
    return { ...describe(saved), from: saved.from };
  }

  @Tool(remove)
  async remove({ id }: InputOf<typeof remove>, { db }: Context): Promise<OutputOf<typeof remove>> {
    await lockOrganisation(db);
    const { name } = required((await loadSchedules(db)).find((schedule) => schedule.id === id));
    await requireUnused(db, name, { scheduleId: id });
    await db.shift.deleteMany({ where: { scheduleId: id } });
    return db.schedule.delete({ where: { id } });
  }
}
