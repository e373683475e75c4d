import type { Sql } from '@atrium/database';
import { Jobs } from '@atrium/jobs';
import { RetentionSettings } from '@atrium/service';
import { DAY_MS, type Temporal } from '@atrium/time';
import { Injectable } from '@nestjs/common';

export interface Cutoff {
  /** For a column in real time. */
  before: Date;
  /** For a column in business time. */
  businessBefore: Date;
  /** The most rows that one round may take. */
  limit: number;
}

/** Removes old rows, and returns how many. */
export type Sweep<Db extends Sql = Sql> = (db: Db, cutoff: Cutoff) => Promise<number>;

const LIMIT = 1000;

/** Keeps the tables that only grow within their periods, in small rounds. */
@Injectable()
export class Retention {
  private readonly sweeps: { days: number; sweep: Sweep }[] = [];

  constructor(
    private readonly settings: RetentionSettings,
    jobs: Jobs,
  ) {
    jobs.whenDue('retention', (db, now) => this.round(db, now));
  }

  /** Call it from a constructor, with one of the operator's periods or a number of days. */
  after<Db extends Sql>(period: keyof RetentionSettings | number, sweep: Sweep<Db>): void {
    const days = typeof period === 'number' ? period : this.settings[period];
    if (days > 0) this.sweeps.push({ days, sweep: (db, cutoff) => sweep(db as Db, cutoff) });
  }

  private async round(db: Sql, now: Temporal.Instant): Promise<boolean> {
    let hasMore = false;
    for (const { days, sweep } of this.sweeps) {
      const ago = (ms: number): Date => new Date(ms - days * DAY_MS);
      const cutoff = { before: ago(Date.now()), businessBefore: ago(now.epochMilliseconds), limit: LIMIT };
      if ((await sweep(db, cutoff)) >= LIMIT) hasMore = true;
    }
    return hasMore;
  }
}
