import { type ExportOf, type ExportOptionsOf, Importer } from '@atrium/mcp-kit';
import { format } from '@atrium/messages';
import { Temporal } from '@atrium/time';
import type { Office } from '../../calendar/history.js';
import type { Context } from '../../db.js';
import { lockOrganisation } from '../../organisation/checks.js';
import { findOffice, loadOffices } from '../../organisation/offices.js';
import { knownOffice, officeCalled } from '../../organisation/places.js';
import { messages as holidayMessages } from '../messages.js';
import { officeCalendar } from '../office-calendar.js';
import { Area } from './area.js';
import { type Entry, readEntry } from './entries.js';
import { holidayFile, type HolidayRow, type HolidayRun } from './holiday-file.js';
import { type ImportedDay, storeDays, withdrawDays } from './imported-days.js';
import { messages } from './messages.js';
import { realDays } from './real-days.js';

/** Days off from Monday to Friday in a year: the fewest that any country has, and the most. */
const USUAL = { fewest: 4, most: 20 };
/** What a company may well add to its country's, such as a week's closure. */
const USUAL_EXTRA = 8;

/** For rows that name none. */
async function usualOffice(
  run: HolidayRun,
  { db }: Context,
  offices: Office[],
  rows: HolidayRow[],
): Promise<Office | undefined> {
  if (run.options.office !== undefined) return officeCalled(offices, run.options.office);
  if (rows.some(({ values }) => values.office && knownOffice(offices, values.office))) return undefined;
  if (offices.length < 2) return findOffice(db, undefined);
  const options = offices.map(({ code, name }) => ({ value: code, label: name }));
  run.ask({ parameter: 'office', question: messages.whichOffice(), options });
  return undefined;
}

/** Names the year that is furthest from the usual. */
async function warnOfUnusualYear(context: Context, officeId: string, days: ImportedDay[]): Promise<void> {
  const office = await findOffice(context.db, officeId);
  const countOf = async (shown: Office, year: number): Promise<number> =>
    (await officeCalendar(shown, year, 'en')).filter(
      ({ date, working }) => !working && Temporal.PlainDate.from(date).dayOfWeek <= 5,
    ).length;
  const years = [];
  for (const year of new Set(days.map(({ date }) => Number(date.slice(0, 4))))) {
    const count = await countOf(office, year);
    const most = Math.max(
      USUAL.most,
      (await countOf({ ...office, companyDays: undefined }, year)) + USUAL_EXTRA,
    );
    years.push({ year: String(year), count, excess: Math.max(count - most, USUAL.fewest - count) });
  }
  const [worst] = years.toSorted((one, other) => other.excess - one.excess);
  if (worst && worst.excess > 0)
    context.warn(messages.unusualYear({ office: office.name, year: worst.year, count: worst.count }));
}

@Importer(holidayFile)
export class HolidayImporter {
  /** It counts days, and not rows. */
  async import(run: HolidayRun, context: Context): Promise<void> {
    const { db } = context;
    await lockOrganisation(db);
    const offices = await loadOffices(db);
    const rows = await run.all();
    const usual = await usualOffice(run, context, offices, rows);
    const usualArea = usual && (await Area.of(usual));

    const placed = rows.flatMap((row) => {
      const given = row.values.office;
      // Outlook's "Location" holds a country, and other tables' a region.
      const isRegion = given !== undefined && !knownOffice(offices, given) && usualArea?.read(given).isWhole;
      const office =
        usual && (given === undefined || isRegion)
          ? usual
          : run.check(row, () => officeCalled(offices, given));
      return office
        ? [
            {
              office,
              row: isRegion ? { ...row, values: { ...row.values, region: row.values.region ?? given } } : row,
            },
          ]
        : [];
    });
    for (const [office, own] of Map.groupBy(placed, (each) => each.office)) {
      const area = await Area.of(office);
      const entries = own.flatMap(
        ({ row }) => run.check(row, () => readEntry(row, area, run.file.format === 'ics')) ?? [],
      );
      const days = this.daysOf(run, context, office, await realDays(run, area, entries));
      await storeDays(db, run.id, office.id, days);
      await warnOfUnusualYear(context, office.id, days);
    }
  }

  /** Of two entries for a date, the first names it. */
  private daysOf(run: HolidayRun, { caller }: Context, office: Office, entries: Entry[]): ImportedDay[] {
    const days = new Map<string, ImportedDay & { line: number }>();
    for (const { row, kind, dates } of entries) {
      const contradicted = dates.map((date) => days.get(date)).find((day) => day && day.kind !== kind);
      if (contradicted) {
        run.reject(
          row,
          messages.contradicts({ line: contradicted.line, date: format.date(contradicted.date) }),
        );
        continue;
      }
      for (const date of dates) {
        const old = office.companyDays?.get(date);
        const name = row.values.name ?? old?.name ?? holidayMessages[kind]()(caller.locale);
        const isSame = days.has(date) || (old?.kind === kind && old.name === name);
        if (!days.has(date)) days.set(date, { date, kind, name, line: row.line });
        const day = messages.summary({ date: format.date(date), name, kind: holidayMessages[kind]() });
        const summary = old
          ? messages.replaces({ day, name: old.name, kind: holidayMessages[old.kind]() })
          : day;
        run.record(row, isSame ? 'unchanged' : old ? 'updated' : 'added', summary);
      }
    }
    return [...days.values()];
  }

  async withdraw(importId: string, context: Context): Promise<number> {
    await lockOrganisation(context.db);
    const changed = await withdrawDays(context.db, importId);
    if (changed === 0) context.warn(messages.nothingToWithdraw());
    return changed;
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
          kind: holidayMessages[kind]()(caller.locale),
        })),
    );
    return { columns: ['office', 'date', 'name', 'kind'], batches };
  }
}
