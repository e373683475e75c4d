import type { Envelope, EventType } from '@atrium/contracts';
import { Database, type Sql } from '@atrium/database';
import { Log } from '@atrium/service';
import { Injectable } from '@nestjs/common';

interface Subscription {
  event: EventType<unknown>;
  handlers: ((db: Sql, data: unknown) => Promise<void>)[];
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
    const subscription = this.subscriptions.get(event.type) ?? { event, handlers: [] };
    subscription.handlers.push((db, data) => handler(db as Db, data as Data));
    this.subscriptions.set(event.type, subscription);
  }

  subscribed(): EventType<unknown>[] {
    return [...this.subscriptions.values()].map(({ event }) => event);
  }

  /** Returns the ids that need not be sent again. One bad event does not hold back the others. */
  async apply(sender: string, envelopes: Envelope[]): Promise<string[]> {
    try {
      await this.database.transaction(async (db) => {
        // A snapshot and a delivery may cover the same entities in different orders.
        await db.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`events.${sender}`}))`;
        for (const envelope of envelopes) await this.applyOne(db, sender, envelope);
      });
      return envelopes.map(({ id }) => id);
    } catch (error) {
      if (envelopes.length > 1) return this.applySingly(sender, envelopes);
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

  private async applyOne(db: Sql, sender: string, envelope: Envelope): Promise<void> {
    const subscription = this.subscriptions.get(envelope.type);
    if (!subscription) return;
    const { event, handlers } = subscription;
    if (event.source && sender !== event.source)
      return this.log.warn('event from the wrong app', { sender, type: event.type });

    const isNew = await db.$executeRaw`
      INSERT INTO events.applied (type, key, seq)
      VALUES (${event.type}, ${event.wholeState ? envelope.entity : envelope.id}, ${envelope.seq})
      ON CONFLICT (type, key) DO UPDATE SET seq = excluded.seq WHERE applied.seq < excluded.seq`;
    if (!isNew) return;
    const data = event.data.parse(envelope.data);
    for (const handler of handlers) await handler(db, data);
  }
}
