import { randomUUID } from 'node:crypto';
import type { EventType } from '@atrium/contracts';
import type { Sql } from '@atrium/database';
import { AppSettings } from '@atrium/service';
import { Injectable } from '@nestjs/common';

export interface Happening<Data> {
  entity: string;
  data: Data;
  /** How long it waits in the outbox, in real time. Later events go ahead of it meanwhile. */
  delayMs?: number;
}

@Injectable()
export class Outbox {
  private readonly consumers: string[];

  constructor(private readonly settings: AppSettings) {
    this.consumers = settings.eventPeers.map((peer) => peer.name);
  }

  /** Stores events in the caller's transaction, so they leave only if it commits. An entity may come once. */
  async publish<Data>(db: Sql, event: EventType<Data>, happenings: Happening<Data>[]): Promise<void> {
    const { type, v, wholeState } = event;
    const consumers = this.consumers.filter((name) => event.consumers?.includes(name) ?? true);
    const envelopes = happenings.map(({ entity, data, delayMs }) => ({
      delayMs,
      id: randomUUID(),
      type,
      v,
      source: this.settings.name,
      entity,
      data: event.data.parse(data),
    }));
    // A seq is at least the time in milliseconds, so that it still grows after this database is restored.
    await db.$executeRaw`
      WITH given AS (
        SELECT envelope - 'delayMs' AS envelope, envelope->>'entity' AS entity,
          coalesce((envelope->>'delayMs')::int, 0) AS delay_ms, (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS now_ms
        FROM jsonb_array_elements(${JSON.stringify(envelopes)}::jsonb) AS envelope
      ), numbered AS (
        INSERT INTO events.latest (type, entity, seq, envelope)
        SELECT ${type}, entity, now_ms, envelope
        FROM given WHERE ${wholeState}::boolean
        ON CONFLICT (type, entity)
        DO UPDATE SET seq = greatest(latest.seq + 1, excluded.seq), envelope = excluded.envelope
        RETURNING entity, seq
      )
      INSERT INTO events.outbox (consumer, envelope, send_at)
      SELECT consumer, envelope || jsonb_build_object('seq', coalesce(seq, now_ms)), now() + delay_ms * interval '1 millisecond'
      FROM given LEFT JOIN numbered USING (entity), unnest(${consumers}::text[]) AS consumer`;
  }
}
