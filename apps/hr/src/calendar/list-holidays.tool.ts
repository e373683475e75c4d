import { defineTool, field, type InputOf, type OutputOf, Tool } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { sentences, table } from '../organisation/cards.js';
import { findOffice, officeField } from '../organisation/offices.js';
import { messages } from './messages.js';
import {
  CALENDAR_COLUMNS,
  calendarEntrySchema,
  isObserved,
  officeCalendar,
  officeMeant,
} from './office-calendar.js';
import { listHolidaysPhrases } from './list-holidays.phrases.js';

const definition = defineTool({
  name: 'hr_list_holidays',
  title: messages.holidays(),
  description:
    "An office's public holidays, company days off and make-up working days (working: true) in one year, " +
    "and its next day off. Not anyone's personal leave.",
  permission: 'signed-in',
  effect: 'read',
  page: { group: 'own', order: 70 },
  examples: {
    en: [
      'What are the public holidays this year?',
      'When is the next bank holiday?',
      'Show the holiday calendar for Shanghai',
      'On which days is the office closed?',
      'List the national holidays in 2027',
      'Is Monday a public holiday?',
      'Are there any make-up working days?',
      'Do we get Christmas Eve off?',
      'Which company holidays are coming up?',
      'What is the next holiday?',
      'When is our next day off?',
      'How many days until the next holiday?',
      'Is there a holiday next week?',
      'Which paid holidays do we get?',
      'Do we have Friday off?',
      'Is Thursday a day off for everyone?',
      'When is the next long weekend?',
      'What holiday is closest?',
      'When do I next get a break from work?',
      'Is tomorrow a holiday in our country?',
    ],
    zh: [
      '今年有哪些法定节假日？',
      '下一个节假日是什么时候',
      '国庆节放几天假',
      '春节放假安排',
      '哪些周末要调休补班',
      '上海办公室的假日日历',
      '五一放假吗',
      '明年的公共假期',
      '公司哪几天放假',
      '这个月哪天补班',
      '下个假期是哪天',
      '最近有什么节日放假',
    ],
    pl: [
      'Jakie są dni ustawowo wolne w tym roku?',
      'Kiedy jest najbliższe święto?',
      'Pokaż kalendarz świąt',
      'W które dni biuro jest zamknięte?',
      'Święta państwowe w 2027 roku',
      'Czy Wigilia jest wolna od pracy?',
      'Czy trzeba odpracować jakąś sobotę?',
      'Kiedy wypada długi weekend?',
      'Lista dni wolnych od pracy',
      'Czy 11 listopada jest wolny?',
    ],
  },
  phrases: listHolidaysPhrases,
  input: z.object({
    year: field.year(messages.year(), 'By default this year').optional(),
    office: officeField("By default the user's own"),
  }),
  output: z.object({
    office: z.string(),
    year: z.number(),
    days: z.array(calendarEntrySchema),
    /** From today on, whichever year was asked for. */
    next: calendarEntrySchema.nullable(),
  }),
  present: ({ office, year, days, next }) => {
    const makeUp = days.filter(({ working }) => working).length;
    const about = { office, year: String(year) };
    const summary = messages.summary({ ...about, makeUp, off: days.length - makeUp });
    const columns = CALENDAR_COLUMNS.map(({ label, cell }) => ({ label, cell }));
    return {
      text: next
        ? sentences(summary, messages.next({ name: next.name, date: format.date(next.date) }))
        : summary,
      card: {
        title: messages.holidays(),
        subtitle: messages.calendarOf(about),
        blocks: [table(days, columns)],
      },
    };
  },
});

@Injectable()
export class ListHolidaysTool {
  @Tool(definition)
  async run(input: InputOf<typeof definition>, context: Context): Promise<OutputOf<typeof definition>> {
    const office = (await officeMeant(context, input.office)) ?? (await findOffice(context.db, undefined));
    const today = context.now.withTimeZone(office.timeZone).toPlainDate();
    const daysOf = async (year: number): Promise<OutputOf<typeof definition>['days']> =>
      (await officeCalendar(office, year, context.caller.locale)).filter(isObserved);
    const year = input.year ?? today.year;
    const coming = [...(await daysOf(today.year)), ...(await daysOf(today.year + 1))];
    const next = coming.find(({ date, working }) => !working && date >= today.toString()) ?? null;
    return { office: office.name, year, days: await daysOf(year), next };
  }
}
