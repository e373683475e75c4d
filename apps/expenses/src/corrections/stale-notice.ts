import { Jobs } from '@atrium/jobs';
import { Notifier } from '@atrium/mcp-kit';
import { type Temporal, toTimeColumn } from '@atrium/time';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { CORRECT_ALL, SHOW_STALE } from './buttons.js';
import { messages } from './messages.js';
import { Recalculation } from './recalculation.js';

const JOB = 'report-stale-claims';

/** Version 0.1 did not work claims out again. Finance is told once of those that it left, and nothing is changed. */
@Injectable()
export class StaleNotice {
  constructor(
    private readonly recalculation: Recalculation,
    private readonly notifier: Notifier,
    jobs: Jobs,
  ) {
    jobs.whenDue(JOB, (db: Db, now) => this.report(db, now));
  }

  private async report(db: Db, now: Temporal.Instant): Promise<void> {
    const first = await db.jobMark.createMany({
      data: { job: JOB, at: toTimeColumn(now) },
      skipDuplicates: true,
    });
    if (first.count === 0) return;
    const { length: count } = await this.recalculation.stale(db);
    if (count === 0) return;
    await this.notifier.send(db, {
      roles: ['finance'],
      kind: 'request',
      text: messages.staleCount({ count }),
      followUps: [CORRECT_ALL, SHOW_STALE],
    });
  }
}
