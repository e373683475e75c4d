import {
  defineTool,
  field,
  type FollowUpDraft,
  type InputOf,
  type OutputOf,
  pagingOutput,
  requireVersion,
  showMore,
  tableInput,
  Tool,
} from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { eachDay, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import type { Context } from '../db.js';
import { button, listCard, removedCard, savedCard, table } from '../organisation/cards.js';
import { lockOrganisation, periodOf, required } from '../organisation/checks.js';
import { messages as common } from '../organisation/messages.js';
import { findOffice, officeField } from '../organisation/offices.js';
import { smallTable } from '../organisation/small-table.js';
import { COMPANY_DAY_KINDS } from '../people/history.js';
import { messages as people } from '../people/messages.js';
import { messages } from './messages.js';
import {
  CALENDAR_COLUMNS,
  calendarEntrySchema,
  officeCalendar,
  officeMeant,
  setCompanyDay,
} from './office-calendar.js';
import {
  listCalendarExamples,
  removeCompanyDayExamples,
  setCompanyDayExamples,
} from './company-days.examples.js';

const MOST_DAYS = 31;
const office = officeField('It may be left out if there is only one');

const set = defineTool({
  name: 'hr_set_company_day',
  title: messages.setDay(),
  description:
    'Gives an office a day off or a make-up working day, or makes a public holiday an ordinary day.',
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...setCompanyDayExamples,
  input: z.object({
    office,
    date: field.date(common.date(), 'The day, or the first of several'),
    to: field.date(common.to(), 'The last of several days', { endOf: 'date' }).optional(),
    name: field.text(common.name(), 'Such as Founders Day'),
    kind: field
      .custom('choice', z.enum(COMPANY_DAY_KINDS))(messages.kind(), 'What the day becomes', {
        choices: COMPANY_DAY_KINDS.map((value) => ({ value, label: messages[value]() })),
      })
      .default('day_off'),
    version: field.version(),
  }),
  output: z.object({
    office: z.string(),
    from: z.string(),
    to: z.string(),
    name: z.string(),
    kind: z.enum(COMPANY_DAY_KINDS),
  }),
  present: (day, view) =>
    savedCard(messages.setDay(), day.name, view, [
      [people.office(), day.office],
      [common.date(), format.dates(day.from, day.to)],
      [common.name(), day.name],
      [messages.kind(), messages[day.kind]()],
    ]),
});

const remove = defineTool({
  name: 'hr_remove_company_day',
  title: messages.removeDay(),
  description: "Removes an office's own entry for a date, so that the public calendar holds again.",
  permission: ['hr'],
  effect: 'change',
  atriumOnly: true,
  slow: true,
  ...removeCompanyDayExamples,
  input: z.object({ office, date: field.date(common.date(), 'The day') }),
  output: z.object({ office: z.string(), date: z.string(), name: z.string() }),
  present: (day, view) =>
    removedCard(messages.removeDay(), `${day.name} · ${day.office} · ${day.date}`, view),
});

const entrySchema = calendarEntrySchema.extend({ version: z.string() });

function buttonsOf(
  code: string | undefined,
  { date, name, kind, version }: z.infer<typeof entrySchema>,
): FollowUpDraft[] {
  const day = { office: code, date };
  if (!kind) return [button(messages.notKept(), set.name, { ...day, name, version, kind: 'ordinary' })];
  return [
    button(common.edit(), set.name, { ...day, name, version, kind }),
    button(common.remove(), remove.name, day),
  ];
}

const list = defineTool({
  name: 'hr_list_calendar',
  title: messages.calendars(),
  description: "An office's calendar for a year, with the company's own entries, for editing them.",
  permission: ['hr'],
  effect: 'read',
  atriumOnly: true,
  page: { group: 'admin', order: 36, setupStep: 30 },
  ...listCalendarExamples,
  input: z.object({
    office: officeField("By default the user's own, or the first"),
    year: field.year(messages.year(), 'By default this year').optional(),
    ...tableInput(['date', 'name'], 'date'),
  }),
  output: z.object({
    office: z.object({ code: z.string(), name: z.string() }).nullable(),
    year: z.number(),
    days: z.array(entrySchema),
    ...pagingOutput,
  }),
  present: ({ office: shown, year, days, nextCursor }, { input }) => {
    const { text, card } = listCard(
      messages.calendars(),
      days.length,
      table(days, CALENDAR_COLUMNS, (day) => buttonsOf(shown?.code, day)),
      [
        button(messages.addDay(), set.name, { office: shown?.code }),
        ...showMore('hr_list_calendar', input, nextCursor),
      ],
    );
    const subtitle = shown ? messages.calendarOf({ office: shown.name, year: String(year) }) : undefined;
    return { text, card: { ...card, subtitle } };
  },
});

@Injectable()
export class CompanyDayTools {
  @Tool(list)
  async list(input: InputOf<typeof list>, context: Context): Promise<OutputOf<typeof list>> {
    const shown = await officeMeant(context, input.office);
    const year = input.year ?? context.now.year;
    const all = shown ? await officeCalendar(shown, year, context.caller.locale) : [];
    const { rows, nextCursor } = smallTable(all, input);
    const days = rows.map((day) => ({
      ...day,
      version: String(shown?.companyDays?.get(day.date)?.version ?? 0),
    }));
    return { office: shown ?? null, year, days, nextCursor };
  }

  @Tool(set)
  async set(input: InputOf<typeof set>, context: Context): Promise<OutputOf<typeof set>> {
    const { db } = context;
    const { from, to } = periodOf(input.date, input.to, MOST_DAYS);
    await lockOrganisation(db);
    const { id, code, name, companyDays } = await findOffice(db, input.office);
    requireVersion(input.version, companyDays?.get(input.date)?.version ?? 0);
    for (const day of eachDay(from, to)) {
      const date = day.toString();
      const old = companyDays?.get(date);
      context.undoWith(old ? set.name : remove.name, {
        office: code,
        date,
        name: old?.name,
        kind: old?.kind,
      });
      await setCompanyDay(db, id, date, input);
    }
    return { ...input, office: name, from: input.date, to: to.toString() };
  }

  @Tool(remove)
  async remove(input: InputOf<typeof remove>, context: Context): Promise<OutputOf<typeof remove>> {
    const { db } = context;
    await lockOrganisation(db);
    const found = await findOffice(db, input.office);
    const { name, kind } = required(found.companyDays?.get(input.date));
    context.undoWith(set.name, { office: found.code, date: input.date, name, kind });
    await db.companyDay.deleteMany({ where: { officeId: found.id, date: toDateColumn(input.date) } });
    return { office: found.name, date: input.date, name };
  }
}
