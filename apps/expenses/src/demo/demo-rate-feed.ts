import { Database } from '@atrium/database';
import { Jobs } from '@atrium/jobs';
import { AppSettings } from '@atrium/service';
import { Clock, fromDateColumn, type Temporal, toDateColumn } from '@atrium/time';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Db } from '../db.js';
import { demoRatesBetween } from './rates.js';

const JOB = 'publish-demo-rates';
/** The demo's first office to begin a day. The day's rates are there before any claim can use them. */
const EARLIEST_ZONE = 'Asia/Shanghai';

/** Nobody trying the demo types a rate for it, so its latest shows how far the rates were filled. */
const RAREST = 'KRW';

/** Stands in for a bank, so that the demo's rates do not grow too old as its clock runs on. */
@Injectable()
export class DemoRateFeed implements OnModuleInit {
  constructor(
    private readonly settings: AppSettings,
    private readonly database: Database,
    private readonly clock: Clock,
    jobs: Jobs,
  ) {
    if (settings.demo) jobs.whenDue(JOB, (db: Db, now) => this.publish(db, now));
  }

  /** Jobs start in the background, which would be too late for the first claim. */
  async onModuleInit(): Promise<void> {
    if (this.settings.demo) await this.database.transaction((db) => this.publish(db as Db, this.clock.now()));
  }

  private async publish(db: Db, now: Temporal.Instant): Promise<void> {
    const today = now.add({ hours: 1 }).toZonedDateTimeISO(EARLIEST_ZONE).toPlainDate();
    const at = toDateColumn(today);
    const mark = await db.jobMark.findUnique({ where: { job: JOB } });
    const { _max: stored } = await db.rate.aggregate({
      where: { base: 'EUR', quote: RAREST, date: { lte: at } },
      _max: { date: true },
    });
    const last = mark?.at ?? stored.date;
    if (!last || (mark && last >= at)) return;
    const rates = last < at ? demoRatesBetween(fromDateColumn(last).add({ days: 1 }), today) : [];
    await db.rate.createMany({
      data: rates.map((rate) => ({ ...rate, date: toDateColumn(rate.date) })),
      skipDuplicates: true,
    });
    await db.jobMark.upsert({ where: { job: JOB }, create: { job: JOB, at }, update: { at } });
  }
}
