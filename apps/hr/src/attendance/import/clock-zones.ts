import { fromTimeColumn, Temporal, timeWithOffset } from '@atrium/time';
import type { Db } from '../../db.js';
import type { Punch } from './punch-file.js';

const DAY_SECONDS = 86_400;

interface Placed {
  since: string;
  officeId: string;
  zone: string;
}

/** Turns a clock's wall times into instants, in the zone of the office where each person worked on that day. */
export class ClockZones {
  /** By zone and date: the instant of midnight, or null for a day on which the clocks change. */
  private readonly midnights = new Map<string, Map<string, number | null>>();

  private constructor(
    private readonly placements: Map<string, Placed[]>,
    private readonly fixed: string | undefined,
  ) {}

  static async load(db: Db, fixed?: string): Promise<ClockZones> {
    const rows = await db.$queryRaw<(Placed & { id: string })[]>`
      SELECT employee_id AS id, valid_from::text AS since, office_id AS "officeId", time_zone AS zone
      FROM placements JOIN offices ON offices.id = office_id ORDER BY valid_from`;
    return new ClockZones(
      Map.groupBy(rows, ({ id }) => id),
      fixed,
    );
  }

  placementOf(employeeId: string, date: string): Placed | undefined {
    const own = this.placements.get(employeeId) ?? [];
    return own.findLast(({ since }) => since <= date) ?? own[0];
  }

  private zoneOf(employeeId: string, date: string): string {
    return this.fixed ?? this.placementOf(employeeId, date)?.zone ?? 'UTC';
  }

  /** The zone of the person's office, if a punch was read in it. */
  readIn(employeeId: string, { date, offsetMinutes }: Punch): string | undefined {
    const own = this.placementOf(employeeId, date)?.zone;
    return offsetMinutes === undefined && (this.fixed ?? own) === own ? own : undefined;
  }

  /** In seconds since 1970. */
  instantOf(employeeId: string, { date, seconds, offsetMinutes }: Punch): number {
    if (offsetMinutes !== undefined) return Date.parse(date) / 1000 + seconds - offsetMinutes * 60;
    const zone = this.zoneOf(employeeId, date);
    const midnight = seconds < DAY_SECONDS ? this.midnight(zone, date) : null;
    if (midnight !== null) return midnight + seconds;
    return Temporal.PlainDateTime.from(date).add({ seconds }).toZonedDateTime(zone).epochMilliseconds / 1000;
  }

  /** As `YYYY-MM-DD HH:mm:ss` on the person's clock. On a day when the clocks change it has its offset. */
  timeOf(employeeId: string, at: number): string {
    const iso = (seconds: number): string => new Date(seconds * 1000).toISOString();
    for (const days of [0, 1, -1]) {
      const date = iso(at + days * DAY_SECONDS).slice(0, 10);
      const seconds = at - (this.midnight(this.zoneOf(employeeId, date), date) ?? NaN);
      if (seconds >= 0 && seconds < DAY_SECONDS) return `${date} ${iso(seconds).slice(11, 19)}`;
    }
    return timeWithOffset(fromTimeColumn(new Date(at * 1000), this.zoneOf(employeeId, iso(at).slice(0, 10))));
  }

  private midnight(zone: string, date: string): number | null {
    const days = this.midnights.get(zone) ?? new Map<string, number | null>();
    const known = days.get(date);
    if (known !== undefined) return known;
    const start = Temporal.PlainDate.from(date).toZonedDateTime(zone);
    const midnight = start.hoursInDay === 24 ? start.epochMilliseconds / 1000 : null;
    this.midnights.set(zone, days.set(date, midnight));
    return midnight;
  }
}
