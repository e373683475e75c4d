import type { Envelope, EventType } from '@atrium/contracts';
import { Database, NoConnection, type Sql } from '@atrium/database';
import { Log } from '@atrium/service';
import { Injectable } from '@nestjs/common';

interface Subscription {
  event: EventType<unknown>;
  handlers: ((db: Sql, batch: unknown[]) => Promise<void>)[];
}

@Injectable()
export class Inbox {
  private readonly subscriptions = new Map<string, Subscription>();

  constructor(
    private readonly database: Database,
    private readonly log: Log,
  ) {}

  /** Call it from a constructor. The handler runs in the transaction that marks the event applied. */
  on<Data, Db extends Sql>(event: EventType<Data>, handler: (db: Db, data: Data) => Promise<void>): void {
    this.onBatch(event, async (db: Db, batch) => {
      for (const data of batch) await handler(db, data);
    });
  }

  /** The same for events that come in thousands. Of a whole state, a batch holds each entity once. */
  onBatch<Data, Db extends Sql>(
    event: EventType<Data>,
    handler: (db: Db, batch: Data[]) => Promise<void>,
  ): void {
    const subscription = this.subscriptions.get(event.type) ?? { event, handlers: [] };
    subscription.handlers.push((db, batch) => handler(db as Db, batch as Data[]));
    this.subscriptions.set(event.type, subscription);
  }

  subscribed(): EventType<unknown>[] {
    return [...this.subscriptions.values()].map(({ event }) => event);
  }

  /** Those of which this app has applied a whole state. */
  async entities<Data>(db: Sql, { type }: EventType<Data>): Promise<string[]> {
    const rows = await db.$queryRaw<{ key: string }[]>`SELECT key FROM events.applied WHERE type = ${type}`;
    return rows.map(({ key }) => key);
  }

  /** Forgets the ids of old events. A whole state's entry is its entity's `seq`, and stays. */
  forgetApplied(db: Sql, before: Date, limit: number): Promise<number> {
    const types = this.subscribed().flatMap(({ type, wholeState }) => (wholeState ? [] : type));
    return db.$executeRaw`
      DELETE FROM events.applied WHERE (type, key) IN (
        SELECT type, key FROM events.applied
        WHERE type = ANY(${types}::text[]) AND seq < ${before.getTime()}::bigint LIMIT ${limit})`;
  }

  /** Returns the ids that need not be sent again. One bad event does not hold back the others. */
  async apply(sender: string, envelopes: Envelope[]): Promise<string[]> {
    try {
      await this.database.transaction(async (db) => {
        // A snapshot and a delivery may cover the same entities in different orders.
        await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`events.${sender}`}))`;
        for (const run of runsOfOneType(envelopes)) await this.applyRun(db, sender, run);
      });
      return envelopes.map(({ id }) => id);
    } catch (error) {
      if (envelopes.length > 1 && !(error instanceof NoConnection))
        return this.applySingly(sender, envelopes);
      this.log.fault(error, { event: envelopes[0]?.id, type: envelopes[0]?.type });
      return [];
    }
  }

  private async applySingly(sender: string, envelopes: Envelope[]): Promise<string[]> {
    if (!(await this.database.isReachable())) return [];
    const applied: string[] = [];
    for (const envelope of envelopes) applied.push(...(await this.apply(sender, [envelope])));
    return applied;
  }

  private async applyRun(db: Sql, sender: string, run: Run): Promise<void> {
    const subscription = this.subscriptions.get(run[0].type);
    if (!subscription) return;
    const { event, handlers } = subscription;
    if (event.source && sender !== event.source)
      return this.log.warn('event from the wrong app', { sender, type: event.type });

    const latest = new Map<string, Envelope>();
    for (const envelope of run) {
      const key = event.wholeState ? envelope.entity : envelope.id;
      if (envelope.seq > (latest.get(key)?.seq ?? -Infinity)) latest.set(key, envelope);
    }
    const given = JSON.stringify([...latest].map(([key, { seq }]) => ({ key, seq })));
    const rows = await db.$queryRaw<{ key: string }[]>`
      INSERT INTO events.applied (type, key, seq)
      SELECT ${event.type}, key, seq FROM jsonb_to_recordset(${given}::jsonb) AS given (key text, seq bigint)
      ON CONFLICT (type, key) DO UPDATE SET seq = excluded.seq WHERE applied.seq < excluded.seq
      RETURNING key`;
    const fresh = new Set(rows.map(({ key }) => key));
    const batch = [...latest].filter(([key]) => fresh.has(key)).map(([, { data }]) => event.data.parse(data));
    if (batch.length > 0) for (const handler of handlers) await handler(db, batch);
  }
}

type Run = [Envelope, ...Envelope[]];

/** Neighbours only, so that a notification never overtakes the announcement of its reader. */
function runsOfOneType(envelopes: Envelope[]): Run[] {
  const runs: Run[] = [];
  for (const envelope of envelopes) {
    const last = runs.at(-1);
    if (last?.[0].type === envelope.type) last.push(envelope);
    else runs.push([envelope]);
  }
  return runs;
}
