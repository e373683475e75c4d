import { randomUUID } from 'node:crypto';
import { Database } from '@atrium/database';
import { Injectable } from '@nestjs/common';
import { type Db, toJsonColumn } from '../../../platform/db.js';
import type { PersonWork, Progress, Work } from './work.js';

/** Each has workers of its own, so that news for thousands holds up nothing else. */
export const QUEUES = ['chat', 'notices', 'announcements'] as const;
export type QueueName = (typeof QUEUES)[number];

const LEASE_SECONDS = 15;

interface Row {
  id: bigint;
  work: Work;
  progress: Progress | null;
  attempts: number;
  faults: number;
}

/** Another worker has the job now. */
export class LeaseLost extends Error {}

/** A job under lease. Each write holds only while nobody else has leased it since. */
export class Job {
  readonly progress: Progress;
  private readonly stopper = new AbortController();
  /** Aborts when the person presses stop, or the lease is lost. */
  readonly signal: AbortSignal = this.stopper.signal;

  constructor(
    readonly row: Row,
    private readonly db: Db,
  ) {
    this.progress = row.progress ?? {};
  }

  async save(progress: Progress): Promise<void> {
    const { id, attempts } = this.row;
    const data = { progress: toJsonColumn(Object.assign(this.progress, progress)) };
    if ((await this.db.slackJob.updateMany({ where: { id, attempts }, data })).count === 0)
      throw new LeaseLost();
  }

  async renew(): Promise<void> {
    const [held] = await this.db.$queryRaw<{ stopped: boolean }[]>`
      UPDATE slack_jobs SET run_at = now() + make_interval(secs => ${LEASE_SECONDS})
      WHERE id = ${this.row.id} AND attempts = ${this.row.attempts} RETURNING stopped`;
    if (!held || held.stopped) this.stopper.abort();
  }

  async finish(): Promise<void> {
    await this.db.$executeRaw`
      UPDATE slack_jobs SET done_at = now(), work = NULL, progress = NULL
      WHERE id = ${this.row.id} AND attempts = ${this.row.attempts}`;
  }

  async retryIn(seconds: number, isFault: boolean): Promise<void> {
    await this.db.$executeRaw`
      UPDATE slack_jobs SET run_at = now() + make_interval(secs => ${seconds}), faults = faults + ${Number(isFault)}
      WHERE id = ${this.row.id} AND attempts = ${this.row.attempts}`;
  }
}

/** Not pg-boss, since a person's messages must run in order, start at once, and resume halfway. */
@Injectable()
export class JobQueue {
  /** Lets this replica's workers start without waiting for their next look. */
  onAdded: (() => void) | undefined;

  constructor(private readonly database: Database<Db>) {}

  /** Does nothing if the key is known. */
  async add(work: PersonWork, key: string = randomUUID()): Promise<void> {
    const lane = work.type === 'home' || work.type === 'mute' ? `${work.userId}/home` : work.userId;
    const data = [{ key, queue: 'chat', lane, work: toJsonColumn(work) }];
    const { count } = await this.database.client.slackJob.createMany({ data, skipDuplicates: true });
    if (count > 0) this.onAdded?.();
  }

  /** Marks the person's message that is being answered in a thread, on whichever replica. */
  async stop(userId: string, threadTs: string): Promise<void> {
    await this.database.client.$executeRaw`
      UPDATE slack_jobs SET stopped = true
      WHERE done_at IS NULL AND queue = 'chat' AND lane = ${userId} AND progress ->> 'threadTs' = ${threadTs}`;
  }

  /** Takes the first job of each lane, if that is due. */
  async lease(queue: QueueName, limit: number): Promise<Job[]> {
    const db = this.database.client;
    const rows = await db.$queryRaw<Row[]>`
      UPDATE slack_jobs SET run_at = now() + make_interval(secs => ${LEASE_SECONDS}), attempts = attempts + 1
      WHERE done_at IS NULL AND run_at <= now() AND id = ANY(ARRAY(
        SELECT id FROM (SELECT DISTINCT ON (lane) id, run_at FROM slack_jobs
                        WHERE done_at IS NULL AND queue = ${queue} ORDER BY lane, id) AS heads
        WHERE run_at <= now() ORDER BY id LIMIT ${limit}))
      RETURNING id, work, progress, attempts, faults`;
    return rows.map((row) => new Job(row, db));
  }
}
