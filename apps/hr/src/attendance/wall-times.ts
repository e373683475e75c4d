import { Notifier, Recalculations } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import { idsOf } from '../common/records.js';
import type { Context, Db } from '../db.js';
import { Prisma } from '../generated/prisma/client.js';
import { messages } from './messages.js';

interface Reread {
  id: string;
  name: string;
  before: string;
  after: string;
  count: number;
}

/** Each person's zone for each stretch of days. The first one reaches back without end. */
const zonesOf = (ids: string[]): Prisma.Sql => Prisma.sql`
  SELECT employee_id AS id, time_zone, daterange(
      CASE WHEN lag(valid_from) OVER own IS NOT NULL THEN valid_from END, lead(valid_from) OVER own) AS during
  FROM placements JOIN offices ON offices.id = office_id WHERE employee_id = ANY(${ids}::uuid[])
  WINDOW own AS (PARTITION BY employee_id ORDER BY valid_from)`;

/**
 * A time clock's file and a correction give what the wall clock showed. When the zone that they were read in proves
 * wrong, as after a move that is entered late, they are read again, so that 09:00 stays 09:00.
 */
@Injectable()
export class WallTimes {
  constructor(
    recalculations: Recalculations,
    private readonly notifier: Notifier,
  ) {
    recalculations.add<Db>((context) => this.run(context));
  }

  private async run(context: Context): Promise<void> {
    const { db } = context;
    const noted = await db.$queryRaw<{ id: string }[]>`
      DELETE FROM zone_changes WHERE tx = txid_current() RETURNING employee_id AS id`;
    if (noted.length === 0) return;
    const ids = [...new Set(idsOf(noted))];
    await rereadCorrections(db, ids);
    const people = await rereadPunches(db, ids);
    for (const { name, before, after, count } of people)
      context.affects({ name, before, after, what: messages.zoneOfPunches({ count }) });
    if (people.length === 0) return;
    const employeeIds = [...new Set(idsOf(people))];
    await this.notifier.send(db, { kind: 'reminder', employeeIds, text: messages.punchesReread() });
  }
}

async function rereadCorrections(db: Db, ids: string[]): Promise<void> {
  await db.$executeRaw`
    UPDATE corrections SET read_in = time_zone,
      clock_in = clock_in AT TIME ZONE read_in AT TIME ZONE time_zone,
      clock_out = clock_out AT TIME ZONE read_in AT TIME ZONE time_zone
    FROM (${zonesOf(ids)}) AS zones WHERE employee_id = zones.id AND during @> date AND read_in <> time_zone`;
}

/** The insert is sorted so that all the old punches have gone before a new one can meet one of them. */
function rereadPunches(db: Db, ids: string[]): Promise<Reread[]> {
  return db.$queryRaw<Reread[]>`
    WITH moved AS (
      DELETE FROM punches USING (${zonesOf(ids)}) AS zones
      WHERE employee_id = ANY(${ids}::uuid[]) AND employee_id = zones.id AND read_in <> time_zone
        AND during @> (at AT TIME ZONE read_in)::date
      RETURNING employee_id, import_id, read_in, time_zone, at AS was, at AT TIME ZONE read_in AT TIME ZONE time_zone AS at
    ), added AS (
      INSERT INTO punches (employee_id, at, import_id, read_in)
      SELECT employee_id, at, import_id, time_zone FROM moved ORDER BY employee_id, at ON CONFLICT DO NOTHING
    ), repeats AS (
      UPDATE punch_repeats SET moments = repeated.moments FROM (
        SELECT repeat.id, array_agg(coalesce(moved.at, moment)) AS moments
        FROM punch_repeats AS repeat CROSS JOIN unnest(moments) AS moment
        LEFT JOIN moved ON (moved.employee_id, was) = (repeat.employee_id, moment)
        WHERE repeat.employee_id IN (SELECT employee_id FROM moved) GROUP BY repeat.id
      ) AS repeated WHERE punch_repeats.id = repeated.id
    )
    SELECT id, name, read_in AS before, time_zone AS after, count(*)::int
    FROM moved JOIN employees ON id = employee_id WHERE at <> was GROUP BY 1, 2, 3, 4 ORDER BY 2, 1, 3, 4`;
}
