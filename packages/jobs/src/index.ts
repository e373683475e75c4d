import { Database, type Sql } from '@atrium/database';
import { AppSettings, Background, Log, Readiness, type Repeating } from '@atrium/service';
import { Clock, type Temporal } from '@atrium/time';
import {
  Global,
  Injectable,
  Module,
  type OnApplicationBootstrap,
  type OnModuleDestroy,
} from '@nestjs/common';
import type { PgBoss } from 'pg-boss';

/** Does whatever is due by `now`, in business time. It returns true to be run again at once, for more. */
export type Job<Db extends Sql = Sql> = (db: Db, now: Temporal.Instant) => Promise<boolean | void>;

const EVERY_MINUTE = '* * * * *';
const POLL_SECONDS = 10;
const RETRY_START_MS = 1000;
const JOB_TIMEOUT_MS = 120_000;

/** Timed work on pg-boss, in the app's own database. */
@Injectable()
export class Jobs implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly jobs = new Map<string, Job>();
  private boss: PgBoss | undefined;
  private isStarted = false;
  private starting: Repeating | undefined;

  constructor(
    private readonly settings: AppSettings,
    private readonly database: Database,
    private readonly clock: Clock,
    private readonly log: Log,
    private readonly background: Background,
    private readonly readiness: Readiness,
  ) {}

  /**
   * Call it from a constructor. The job runs at each start and then every minute, in a transaction, on one
   * replica at a time. It finds what is due from its own tables, which is how it catches up after downtime.
   */
  whenDue<Db extends Sql>(name: string, job: Job<Db>): void {
    this.jobs.set(name, (db, now) => job(db as Db, now));
  }

  /** Runs every job now, whatever the schedule. */
  async runAll(): Promise<void> {
    for (const [name, job] of this.jobs) await this.run(name, job);
  }

  /** In the background and once the app is ready, so that a start is not slowed. */
  onApplicationBootstrap(): void {
    if (this.jobs.size === 0) return;
    this.starting = this.background.repeat('start jobs', RETRY_START_MS, async () => {
      if (this.isStarted || (await this.readiness.waitingFor()).length > 0) return false;
      if (this.background.jobsOnDemand) await this.runAll();
      else this.boss = await this.schedule();
      this.isStarted = true;
      return false;
    });
  }

  async onModuleDestroy(): Promise<void> {
    await this.starting?.stop();
    await this.boss?.stop({ graceful: false });
  }

  private async schedule(): Promise<PgBoss> {
    const { PgBoss } = await import('pg-boss');
    const boss = new PgBoss({ connectionString: this.settings.databaseUrl, schema: 'jobs', max: 2 });
    boss.on('error', ({ name }) => this.log.warn('jobs cannot reach the database', { cause: name }));
    try {
      await boss.start();
      for (const [name, job] of this.jobs) {
        // One run in the queue is enough, however many were missed, and the next run is the retry.
        await boss.createQueue(name, { policy: 'short', retryLimit: 0, deleteAfterSeconds: 3600 });
        await boss.schedule(name, EVERY_MINUTE);
        await boss.send(name);
        await boss.work(name, { pollingIntervalSeconds: POLL_SECONDS }, () => this.run(name, job));
      }
      return boss;
    } catch (error) {
      await boss.stop({ graceful: false });
      throw error;
    }
  }

  private async run(name: string, job: Job): Promise<void> {
    const once = async (db: Sql): Promise<boolean | void> => {
      // A lock and not a queue policy, because it ends with a replica that is killed.
      await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`jobs.${name}`}))`;
      return job(db, this.clock.now());
    };
    try {
      while (await this.database.transaction(once, JOB_TIMEOUT_MS));
    } catch (error) {
      this.log.fault(error, { job: name });
    }
  }
}

@Global()
@Module({ providers: [Jobs], exports: [Jobs] })
export class JobsModule {}
