import { type Caller, type PeopleList, peopleListSchema } from '@atrium/contracts';
import { Database, storableText } from '@atrium/database';
import { Clock } from '@atrium/time';
import { Controller, Get, Query } from '@nestjs/common';
import { z } from 'zod';
import type { Db } from '../../platform/db.js';
import { ApiRoute } from '../../platform/http/api-route.js';
import { CurrentCaller } from '../../identity/auth.guard.js';

const MOST_SUGGESTED = 8;
const querySchema = z.object({ search: z.string().trim().min(1).max(254) });

type Row = { name: string; preferredName: string | null; email: string };

/** Reads the host's copy of HR's people, so it needs no department's tool. */
@Controller('api/people')
export class PeopleController {
  constructor(
    private readonly database: Database<Db>,
    private readonly clock: Clock,
  ) {}

  @Get()
  @ApiRoute(
    'A few present colleagues whose name or preferred name contains the text, or whose email begins with it',
    peopleListSchema,
  )
  async suggest(
    @CurrentCaller() caller: Caller,
    @Query({ schema: querySchema }) { search }: z.infer<typeof querySchema>,
  ): Promise<PeopleList> {
    // An account with no record and no role is not yet part of the company.
    if (caller.roles.length === 0) return { people: [] };
    const text = storableText(search).toLowerCase();
    const rows = await this.database.client.$queryRaw<Row[]>`
      SELECT name, preferred_name AS "preferredName", email FROM employees e JOIN accounts a ON a.employee_id = e.id
      WHERE (strpos(lower(name), ${text}) > 0 OR strpos(lower(preferred_name), ${text}) > 0 OR starts_with(email, ${text}))
        AND (last_day IS NULL OR last_day >= (${this.clock.date()}::timestamptz AT TIME ZONE time_zone)::date)
      ORDER BY starts_with(lower(name), ${text}) OR starts_with(lower(coalesce(preferred_name, '')), ${text}) DESC,
        name, email LIMIT ${MOST_SUGGESTED}::int`;
    return { people: rows.map((row) => ({ ...row, preferredName: row.preferredName ?? undefined })) };
  }
}
