import { format, type Message } from '@atrium/messages';
import type { Db } from '../../db.js';
import { loadOffices } from '../../organisation/offices.js';
import type { ClockZones } from './clock-zones.js';
import { messages } from './messages.js';

/** A week that everyone missed, with its two weekends. After a longer silence the file is taken to have a hole. */
const LONGEST_GAP_SECONDS = 10 * 86_400;
const LISTED_PERIODS = 20;

/** From one punch to another, in seconds since 1970, with their dates. */
interface Stretch {
  start: number;
  end: number;
  from: string;
  to: string;
}

/** Finds the periods that a file covers in each office. */
export class PunchPeriods {
  /** By office and date. */
  private readonly days = new Map<string, Map<string, Stretch>>();
  /** By employee. */
  private readonly firstDates = new Map<string, string>();

  constructor(private readonly zones: ClockZones) {}

  add(employeeId: string, date: string, at: number): void {
    const first = this.firstDates.get(employeeId);
    if (first === undefined || date < first) this.firstDates.set(employeeId, date);
    const officeId = this.zones.placementOf(employeeId, date)?.officeId ?? '';
    const days = this.days.get(officeId) ?? new Map<string, Stretch>();
    const day = days.get(date);
    if (!day) this.days.set(officeId, days.set(date, { start: at, end: at, from: date, to: date }));
    else if (at < day.start) day.start = at;
    else if (at > day.end) day.end = at;
  }

  /** Gives notes on what the periods mean for attendance. */
  async store(db: Db, importId: string): Promise<Message[]> {
    const periods = (await loadOffices(db)).flatMap((office) =>
      joined([...(this.days.get(office.id)?.values() ?? [])]).map((period) => ({ ...period, office })),
    );
    await db.punchPeriod.createMany({
      data: periods.map(({ office, start, end }) => ({
        importId,
        officeId: office.id,
        startsAt: new Date(start * 1000),
        endsAt: new Date(end * 1000),
      })),
    });
    const notes = periods
      .filter(({ office, from }) => from < office.recordsFrom.toString())
      .slice(0, LISTED_PERIODS)
      .map(({ office, from, to }) =>
        messages.covered({ office: office.name, dates: format.dates(from, to) }),
      );
    return [...notes, ...(await this.beforeFirstDay(db))];
  }

  private async beforeFirstDay(db: Db): Promise<Message[]> {
    const early = await db.$queryRaw<{ name: string }[]>`
      SELECT name FROM json_each_text(${JSON.stringify(Object.fromEntries(this.firstDates))}::json)
      JOIN employees ON id = key::uuid
      WHERE value::date < (SELECT min(first_day) FROM employments WHERE employee_id = id) ORDER BY name`;
    return early.slice(0, 1).map(({ name }) => messages.beforeFirstDay({ name, count: early.length }));
  }
}

function joined(days: Stretch[]): Stretch[] {
  const periods: Stretch[] = [];
  for (const day of days.toSorted((one, other) => one.start - other.start)) {
    const last = periods.at(-1);
    if (!last || day.start - last.end > LONGEST_GAP_SECONDS) periods.push({ ...day });
    else if (day.end > last.end) [last.end, last.to] = [day.end, day.to];
  }
  return periods;
}
