import { Approvers } from '@atrium/directory';
import { defineTool, facts, field, Notifier } from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { toDateColumn } from '@atrium/time';
import { z } from 'zod';
import { periodOf } from '../common/dates.js';
import { messages as common } from '../common/messages.js';
import { lockEmployee } from '../people/employees.js';
import { ownRecord } from '../people/find-employee.js';
import { judgeDaysOf } from './judged-days.js';
import { messages } from './messages.js';
import { refuse } from './refusals.js';
import { setRemoteExamples } from './set-remote.examples.js';

const NAME = 'hr_set_remote';
const MOST_DAYS = 92;
const place = z.enum(['remote', 'office']);
const WORDS = {
  remote: ['home office'],
  office: [
    'cancel',
    'after all',
    'back in',
    'no longer',
    '取消',
    '撤销',
    '回公司',
    'anuluj',
    'odwołaj',
    'jednak',
  ],
};

const rangeOf = (dates: string[]): Message => format.dates(dates[0] ?? '', dates.at(-1) ?? '');

export const setRemote = defineTool({
  name: NAME,
  title: messages.setRemote(),
  description:
    "Marks the user's working days, today or later, as remote (working from home), or with place=office " +
    'takes that back. Their manager is told. It is not leave.',
  permission: ['employee'],
  effect: 'change',
  ...setRemoteExamples,
  input: z.object({
    from: field.date(common.from(), 'The first day', { direction: 'future' }),
    to: field.date(common.to(), 'The last day, if there are several', { endOf: 'from' }).optional(),
    place: field
      .custom('choice', place)(messages.place(), 'office takes remote days back', {
        fallback: 'remote',
        choices: place.options.map((value) => ({ value, label: messages[value](), words: WORDS[value] })),
      })
      .default('remote'),
  }),
  output: z.object({ place, dates: z.array(z.string()) }),
  present: ({ place: where, dates }, { preview }) => ({
    text: messages.remoteSet({
      place: where,
      count: dates.length,
      dates: rangeOf(dates),
      preview,
    }),
    card: {
      title: messages.setRemote(),
      blocks: [
        facts([
          [messages.place(), messages[where]()],
          [common.date(), rangeOf(dates)],
          [messages.days(), format.number(dates.length)],
        ]),
      ],
    },
  }),
  inject: { notifier: Notifier, approvers: Approvers },
  async run(input, context, { notifier, approvers }) {
    const { db, now } = context;
    const period = periodOf(input.from, input.to, MOST_DAYS);
    const employee = await ownRecord(context);
    await lockEmployee(db, employee.id);
    const remote = input.place === 'remote';
    const working = (await judgeDaysOf(context, employee, period)).filter((day) => day.expected);
    const due = working.filter((day) => day.remote !== remote);
    // Otherwise anyone could excuse their own absence afterwards.
    const open = due.filter(
      ({ expected }) => expected && expected.end > context.confirmedAt.epochMilliseconds,
    );
    if (open.length === 0 && due[0]) {
      const date = format.date(due[0].day.date.toString());
      throw refuse.dayIsOver({ date });
    }
    if (open.length === 0) {
      throw refuse.noDaysToChange({
        place: input.place,
        dates: format.dates(input.from, period.to.toString()),
      });
    }

    const dates = open.map(({ day }) => day.date.toString());
    const data = dates.map((date) => ({ employeeId: employee.id, date: toDateColumn(date) }));
    await (remote ? db.remoteDay.createMany({ data }) : db.remoteDay.deleteMany({ where: { OR: data } }));
    await notifier.send(db, {
      kind: 'remote',
      employeeIds: await approvers.of(db, employee.id, now.toInstant()),
      text: messages.notifyRemote({ name: employee.name, place: input.place, dates: rangeOf(dates) }),
    });
    // A day between them that was so already must stay so, so each unbroken run is taken back alone.
    const runs = Map.groupBy(open, (day, index) => working.indexOf(day) - index);
    for (const run of runs.values()) {
      const [from, to] = [run[0], run.at(-1)].map((each) => each?.day.date.toString());
      context.undoWith(NAME, { from, to, place: remote ? 'office' : 'remote' });
    }
    return { place: input.place, dates };
  },
});
