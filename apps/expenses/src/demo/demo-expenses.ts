import { demoPeople } from '@atrium/demo-company';
import { Directory } from '@atrium/directory';
import { Files } from '@atrium/mcp-kit';
import type { DemoData } from '@atrium/service';
import { type Temporal, toDateColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { storeRates } from '../rates/store-rates.js';
import { demoBatches } from './batches.js';
import { demoClaims } from './claims.js';
import { DEMO_RULES, demoAllowances } from './policy.js';
import { demoRates } from './rates.js';

@Injectable()
export class DemoExpenses implements DemoData<Db> {
  constructor(
    private readonly directory: Directory,
    private readonly files: Files,
  ) {}

  async isFilled(db: Db): Promise<boolean> {
    return (await db.rate.findFirst()) !== null;
  }

  async fill(db: Db, start: Temporal.Instant): Promise<void> {
    const people = demoPeople(start);
    const rates = demoRates(start);
    const claims = demoClaims(people, rates, start);

    await this.directory.store(db, people);
    await storeRates(db, rates);
    await db.policyRule.createMany({ data: DEMO_RULES });
    const { year } = start.toZonedDateTimeISO('UTC');
    await db.allowance.createMany({ data: demoAllowances(toDateColumn(`${year - 1}-01-01`)) });
    await this.files.putKept(
      db,
      claims.flatMap(({ receipt }) => receipt ?? []),
    );
    await db.batch.createMany({ data: demoBatches(claims) });
    await db.claim.createMany({ data: claims.map(({ claim }) => claim) });
    await db.$executeRaw`
      INSERT INTO claim_steps (claim_id, status, actor_id, note, at)
      SELECT * FROM json_to_recordset(${JSON.stringify(claims.flatMap(({ steps }) => steps))}::json)
        AS steps ("claimId" uuid, status text, "actorId" uuid, note text, at timestamptz)`;
  }
}
