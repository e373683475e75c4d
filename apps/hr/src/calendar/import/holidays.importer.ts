import { LOCALES } from '@atrium/contracts';
import {
  defineImport,
  type ExportOf,
  type ExportOptionsOf,
  Importer,
  Refusal,
  type RowOf,
  type RunOf,
} from '@atrium/mcp-kit';
import { format, type Message } from '@atrium/messages';
import { column, Invalid, keywords, type Rejection, type Row } from '@atrium/tabular';
import { eachDay } from '@atrium/time';
import { z } from 'zod';
import type { Context } from '../../db.js';
import { officeCalled } from '../../imports/places.js';
import { lockOrganisation, periodOf } from '../../organisation/checks.js';
import { messages as common } from '../../organisation/messages.js';
import { findOffice, loadOffices, officeField } from '../../organisation/offices.js';
import type { CompanyDay, Office } from '../../people/history.js';
import { messages as people } from '../../people/messages.js';
import { messages as calendar } from '../messages.js';
import { setCompanyDay } from '../office-calendar.js';
import { namesWorkingDay, readCalendar } from './ics.js';
import { messages } from './messages.js';

const MOST_DAYS = 62;

const columns = {
  date: column.date(common.date(), {
    required: true,
    names: [
      'Holiday date',
      'Start date',
      'From',
      'Start',
      'Day',
      '开始日期',
      '放假日期',
      'Data od',
      'Od',
      'Dzień',
    ],
  }),
  to: column.date(common.to(), { names: ['End date', 'Until', 'End', 'Last day', 'Data do'] }),
  name: column.text(common.name(), {
    names: [
      'Holiday',
      'Holiday name',
      'Title',
      'Summary',
      'Subject',
      'Description',
      '节日',
      '节假日',
      '节日名称',
      '假期',
      '说明',
      'Święto',
      'Nazwa święta',
      'Opis',
    ],
  }),
  kind: column.text(calendar.kind(), { names: ['Type', '类别', '安排', 'Typ'] }),
  working: column.flag(messages.working(), {
    names: [
      'Working',
      'Workday',
      'Is working day',
      '上班',
      '补班',
      '调休上班',
      '是否工作日',
      'Roboczy',
      'Pracujący',
    ],
  }),
  off: column.flag(messages.off(), {
    names: ['Is off day', 'Off', 'Is holiday', '是否放假', '休息', 'Wolne', 'Wolny'],
  }),
  office: column.text(people.office(), {
    names: ['Location', 'Site', '办公室', '地点', 'Lokalizacja', 'Oddział'],
  }),
};

const holidayFile = defineImport({
  kind: 'holidays',
  title: messages.holidays(),
  description: messages.files(),
  permission: ['hr'],
  pages: ['hr_list_calendar'],
  limits: { bytes: 8 * 2 ** 20, rows: 20_000 },
  options: z.object({ office: officeField('Where the file names none') }),
  exportOptions: z.object({ office: officeField('By default all') }),
  columns,
  formats: [
    {
      name: 'ics',
      extensions: ['.ics'],
      recognises: ({ text }) => /^\s*BEGIN:VCALENDAR/i.test(text),
      async read(file, { now }) {
        const events = await readCalendar(await file.text(), now.year);
        return events.flatMap(({ line, name, working, periods }): (Row<typeof columns> | Rejection)[] =>
          periods instanceof Invalid
            ? [{ line, cells: [name], reason: periods.reason }]
            : periods.map(({ from, to }) => ({
                line,
                cells: [name, from, to],
                values: {
                  date: from,
                  to,
                  name: name || undefined,
                  working,
                  kind: undefined,
                  off: undefined,
                  office: undefined,
                },
              })),
        );
      },
    },
  ],
});

type Run = RunOf<typeof holidayFile>;

const kindCalled = keywords<CompanyDay['kind']>({
  day_off: [
    ...LOCALES.map(calendar.day_off()),
    ...LOCALES.map(calendar.publicHoliday()),
    'day off',
    'off',
    'holiday',
    'public',
    'company',
    'bank holiday',
    'company holiday',
    'national holiday',
    'federal holiday',
    '休',
    '休息',
    '休息日',
    '放假',
    '假日',
    '节假日',
    'wolne',
    'wolny',
    'dzień wolny',
  ],
  make_up: [...LOCALES.map(calendar.make_up()), 'make-up', 'working', 'work', '班', '工作日'],
  ordinary: [...LOCALES.map(calendar.ordinary()), 'ordinary'],
});

const refuse = (reason: Message): Refusal =>
  new Refusal({ code: 'invalid_day', reason, nextStep: common.checkDates() });

function kindOf({ kind, working, off, name = '' }: RowOf<typeof holidayFile>['values']): CompanyDay['kind'] {
  if (kind === undefined)
    return (working ?? (off === undefined ? namesWorkingDay(name) : !off)) ? 'make_up' : 'day_off';
  const known = kindCalled(kind) ?? (namesWorkingDay(kind) ? 'make_up' : undefined);
  if (!known) throw refuse(messages.unknownKind({ kind }));
  return known;
}

/** For rows that name none. */
async function usualOffice(run: Run, { db }: Context, offices: Office[]): Promise<Office | undefined> {
  if (run.options.office !== undefined) return officeCalled(offices, run.options.office);
  if (run.has('office')) return undefined;
  if (offices.length < 2) return findOffice(db, undefined);
  const options = offices.map(({ code, name }) => ({ value: code, label: name }));
  run.ask({ parameter: 'office', question: messages.whichOffice(), options });
  return undefined;
}

@Importer(holidayFile)
export class HolidayImporter {
  /** It counts days, and not rows. */
  async import(run: Run, context: Context): Promise<void> {
    const { db, caller } = context;
    await lockOrganisation(db);
    const offices = await loadOffices(db);
    const usual = await usualOffice(run, context, offices);
    const seen = new Map<string, { line: number; kind: CompanyDay['kind'] }>();

    for (const row of await run.all()) {
      const { line, values } = row;
      const plan = run.check(row, () => {
        const office = values.office === undefined && usual ? usual : officeCalled(offices, values.office);
        const { from, to } = periodOf(values.date, values.to, MOST_DAYS);
        const [kind, dates] = [kindOf(values), eachDay(from, to).map(String)];
        for (const date of dates) {
          const earlier = seen.get(office.id + date);
          if (earlier && earlier.kind !== kind)
            throw refuse(messages.contradicts({ line: earlier.line, date: format.date(date) }));
        }
        return { office, kind, dates };
      });
      if (!plan) continue;
      const { office, kind, dates } = plan;
      for (const date of dates) {
        const old = office.companyDays?.get(date);
        const name = values.name ?? old?.name ?? calendar[kind]()(caller.locale);
        const isSame = seen.has(office.id + date) || (old?.kind === kind && old.name === name);
        seen.set(office.id + date, { line, kind });
        if (!isSame) await setCompanyDay(db, office.id, date, { kind, name });
        const summary = messages.summary({ date: format.date(date), name, kind: calendar[kind]() });
        run.record(row, isSame ? 'unchanged' : old ? 'updated' : 'added', summary);
      }
    }
  }

  /** The office's own days. The public calendar is not the company's data. */
  async export(
    { office }: ExportOptionsOf<typeof holidayFile>,
    { db, caller }: Context,
  ): Promise<ExportOf<typeof holidayFile>> {
    const offices = office === undefined ? await loadOffices(db) : [await findOffice(db, office)];
    const batches = offices.map(({ name: officeName, companyDays = [] }) =>
      [...companyDays]
        .toSorted(([one], [other]) => one.localeCompare(other))
        .map(([date, { name, kind }]) => ({
          office: officeName,
          date,
          name,
          kind: calendar[kind]()(caller.locale),
        })),
    );
    return { columns: ['office', 'date', 'name', 'kind'], batches };
  }
}
