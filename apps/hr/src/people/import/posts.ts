import { type Locale, LOCALES } from '@atrium/contracts';
import { isTimeZone } from '@atrium/time';
import { loadSchedules, type Schedule, usualSchedule } from '../../calendar/schedules.js';
import type { Context } from '../../db.js';
import { countryOfZone, knownOffice, officeCalled, zoneOfCity } from '../../imports/places.js';
import { pickByName, sameName } from '../../organisation/checks.js';
import { ensureDepartment } from '../../organisation/departments.js';
import { loadOffices, saveOffice, type StoredOffice } from '../../organisation/offices.js';
import type { StoredPlacement } from '../employees.js';
import { messages as people } from '../messages.js';
import type { Post } from '../placements.js';
import { type EmployeeRow, type EmployeeRun, refuse } from './employee-file.js';
import { messages } from './messages.js';

type Values = EmployeeRow['values'];

/** Turns the names in a row into a post, and adds the offices and departments that are new. */
export class Posts {
  private readonly departments = new Map<string, string>();
  private readonly named = new Map<string | undefined, StoredOffice>();
  /** Only then is a city's name enough for a new office. Later an unknown name is more likely a slip. */
  private readonly isFirstImport: boolean;
  private usualScheduleId: string | undefined;

  private constructor(
    private readonly run: EmployeeRun,
    private readonly context: Context,
    private readonly offices: StoredOffice[],
    private readonly schedules: Schedule[],
  ) {
    this.isFirstImport = offices.length === 0;
  }

  static async load(run: EmployeeRun, context: Context): Promise<Posts> {
    return new Posts(run, context, await loadOffices(context.db), await loadSchedules(context.db));
  }

  /** The parts that the row gives. */
  async changesIn(values: Values, held?: StoredPlacement): Promise<Partial<Post>> {
    const { schedule, department, title } = values;
    const isNewSchedule = schedule !== undefined && !(held && sameName(schedule, held.schedule.name));
    return {
      scheduleId: isNewSchedule ? pickByName(people.schedule(), this.schedules, schedule).id : undefined,
      officeId: values.office && (await this.office(values)).id,
      department: department && (await this.department(department)),
      title,
    };
  }

  async forNewPerson(values: Values): Promise<{ post: Omit<Post, 'managerId'>; office: StoredOffice }> {
    const { db, caller } = this.context;
    const office = await this.office(values);
    const { scheduleId, department, title = '' } = await this.changesIn(values);
    const post = {
      title,
      officeId: office.id,
      scheduleId: scheduleId ?? (this.usualScheduleId ??= (await usualSchedule(db, caller.locale)).id),
      department: department ?? (await this.department(messages.noDepartment()(caller.locale))),
    };
    return { post, office };
  }

  private async department(given: string): Promise<string> {
    const name = this.departments.get(given) ?? (await ensureDepartment(this.context.db, given));
    this.departments.set(given, name);
    return name;
  }

  private async office(values: Values): Promise<StoredOffice> {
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
    const usual = timeZone && isTimeZone(timeZone) ? countryOfZone(timeZone) : undefined;
    const currency = values.currency?.toUpperCase() ?? usual?.currency;
    if (!timeZone || !currency) throw refuse(messages.unknownOffice({ name }));
    const office = await saveOffice(this.context, {
      name,
      timeZone,
      currency,
      holidayRegion: usual?.country,
    });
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
