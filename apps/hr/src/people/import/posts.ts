import { type Locale, LOCALES } from '@atrium/contracts';
import { isTimeZone } from '@atrium/time';
import type { Office } from '../../calendar/history.js';
import type { Context } from '../../db.js';
import { ensureDepartment } from '../../organisation/departments.js';
import { loadOffices, type StoredOffice } from '../../organisation/offices.js';
import { currencyOfZone, knownOffice, officeCalled, zoneOfCity } from '../../organisation/places.js';
import { storeOffice } from '../../organisation/store-office.js';
import { type EmployeeRow, type EmployeeRun, invalidRow } from './employee-file.js';
import { messages } from './messages.js';

type Values = EmployeeRow['values'];

/** Finds the offices and departments that rows name, and adds those that are new. */
export class Posts {
  private readonly departments = new Map<string, string>();
  private readonly named = new Map<string | undefined, StoredOffice>();
  /** Only then is a city's name enough for a new office. Later an unknown name is more likely a slip. */
  private readonly isFirstImport: boolean;

  private constructor(
    private readonly run: EmployeeRun,
    private readonly context: Context,
    private readonly offices: StoredOffice[],
  ) {
    this.isFirstImport = offices.length === 0;
  }

  static async load(run: EmployeeRun, context: Context): Promise<Posts> {
    return new Posts(run, context, await loadOffices(context.db));
  }

  isCalled(office: Office, name: string): boolean {
    return (this.named.get(name) ?? knownOffice(this.offices, name))?.id === office.id;
  }

  async department(given: string): Promise<string> {
    const name = this.departments.get(given) ?? (await ensureDepartment(this.context.db, given));
    this.departments.set(given, name);
    return name;
  }

  async office(values: Values): Promise<StoredOffice> {
    const name = values.office ?? this.run.options.office;
    const office =
      this.named.get(name) ??
      (name === undefined
        ? officeCalled(this.offices, name)
        : (knownOffice(this.offices, name) ?? (await this.addOffice(name, values))));
    this.named.set(name, office);
    return office;
  }

  private async addOffice(name: string, values: Values): Promise<StoredOffice> {
    const timeZone = values.timeZone ?? (this.isFirstImport ? zoneOfCity(name) : undefined);
    const usual = timeZone && isTimeZone(timeZone) ? currencyOfZone(timeZone) : undefined;
    const currency = values.currency?.toUpperCase() ?? usual;
    if (!timeZone || !currency) throw invalidRow(messages.unknownOffice({ name }));
    const office = await storeOffice(this.context, { name, timeZone, currency });
    this.offices.push(office);
    this.run.note(
      messages.newOffice({ name, currency, zone: office.timeZone, region: office.holidayRegion ?? 'none' }),
    );
    return office;
  }
}

/** The language of an office's country, where Atrium speaks it. */
export function localeOf({ holidayRegion }: StoredOffice): Locale | undefined {
  const language = holidayRegion && new Intl.Locale(`und-${holidayRegion.slice(0, 2)}`).maximize().language;
  return LOCALES.find((locale) => locale === language);
}
