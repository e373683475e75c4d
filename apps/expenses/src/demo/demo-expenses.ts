import { demoPeople } from '@atrium/demo-company';
import { Directory } from '@atrium/directory';
import type { DemoData } from '@atrium/service';
import type { Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { demoClaims } from './claims.js';
import { demoRates } from './rates.js';

@Injectable()
export class DemoExpenses implements DemoData<Db> {
  constructor(private readonly directory: Directory) {}

  async isFilled(db: Db): Promise<boolean> {
    return (await db.rate.findFirst()) !== null;
  }

  async fill(db: Db, start: Temporal.Instant): Promise<void> {
    const people = demoPeople(start);
    const rates = demoRates(start);
    const claims = demoClaims(people, rates, start);

    await this.directory.store(db, people);
    await db.$executeRaw`
      INSERT INTO rates SELECT * FROM json_populate_recordset(NULL::rates, ${JSON.stringify(rates)}::json)`;
    await db.claim.createMany({ data: claims.map(({ claim }) => claim) });
    await db.claimStep.createMany({ data: claims.flatMap(({ steps }) => steps) });
  }
}
