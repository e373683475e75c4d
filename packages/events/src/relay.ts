import type { Envelope } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Background, Log, type Repeating } from '@atrium/service';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { z } from 'zod';
import { PATTERN, PeerLinks } from './peer-links.js';
import { ANSWER_TIMEOUT_MS } from './transports.js';

export const BATCH_SIZE = 250;
const POLL_MS = 400;
const LEASE_SECONDS = ANSWER_TIMEOUT_MS / 1000 + 2;
const LONGEST_WAIT_SECONDS = 10;

/** Sends the outbox to each consumer until it answers. Replicas share the work through leases. */
@Injectable()
export class Relay implements OnApplicationBootstrap, OnModuleDestroy {
  private loop: Repeating | undefined;
  /** Each consumer is served by itself, so that one which hangs delays no other. */
  private readonly sending = new Map<string, Promise<void>>();
  private isStopping = false;
  private delivered = 0;

  constructor(
    private readonly database: Database,
    private readonly links: PeerLinks,
    private readonly log: Log,
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    this.loop = this.background.repeat('relay', POLL_MS, async () => {
      const idle = this.links.peers().filter((peer) => !this.sending.has(peer));
      const due = await this.database.client.$queryRaw<{ peer: string }[]>`
        SELECT peer FROM unnest(${idle}::text[]) AS peer
        WHERE EXISTS (SELECT FROM events.outbox WHERE consumer = peer AND send_at <= now())`;
      for (const { peer } of due) this.sending.set(peer, this.sendAll(peer));
      return false;
    });
  }

  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    await this.loop?.stop();
    await Promise.all(this.sending.values());
  }

  /** Sends what waits, even if it is not due yet. Returns how many events have arrived since the start. */
  async flush(): Promise<number> {
    await Promise.all(this.sending.values());
    const waiting = await this.database.client.$queryRaw<{ consumer: string }[]>`
      UPDATE events.outbox SET send_at = least(send_at, now()) RETURNING consumer`;
    for (const { consumer } of waiting)
      if (!this.sending.has(consumer)) this.sending.set(consumer, this.sendAll(consumer));
    await Promise.all(this.sending.values());
    return this.delivered;
  }

  private async sendAll(consumer: string): Promise<void> {
    try {
      while ((await this.sendBatch(consumer)) && !this.isStopping);
    } catch (error) {
      this.log.fault(error, { job: 'relay' });
    }
    this.sending.delete(consumer);
  }

  private async sendBatch(consumer: string): Promise<boolean> {
    const db = this.database.client;
    const mostBytes = await this.links.batchBytes();
    const rows = await db.$queryRaw<{ position: string; envelope: Envelope }[]>`
      WITH due AS (
        SELECT position, send_at, octet_length(envelope::text) AS bytes FROM events.outbox
        WHERE consumer = ${consumer} AND send_at <= now()
        ORDER BY send_at, position LIMIT ${BATCH_SIZE} FOR UPDATE SKIP LOCKED
      ), measured AS (
        SELECT position, bytes, sum(bytes) OVER (ORDER BY send_at, position) AS total FROM due
      ), leased AS (
        UPDATE events.outbox SET attempts = attempts + 1, send_at = now() + make_interval(secs => ${LEASE_SECONDS})
        FROM measured WHERE outbox.position = measured.position AND (total <= ${mostBytes} OR total = bytes)
        RETURNING outbox.position, envelope
      )
      SELECT position::text, envelope FROM leased ORDER BY leased.position`;
    if (rows.length === 0) return false;

    const envelopes = rows.map((row) => row.envelope);
    const applied = new Set(await this.links.ask(consumer, PATTERN.deliver, envelopes, z.array(z.string())));
    const positions = (wasApplied: boolean): string[] =>
      rows.filter((row) => applied.has(row.envelope.id) === wasApplied).map((row) => row.position);

    await db.$executeRaw`DELETE FROM events.outbox WHERE position = ANY(${positions(true)}::bigint[])`;
    await db.$executeRaw`
      UPDATE events.outbox SET send_at = now() + make_interval(secs => least(attempts / 2.0, ${LONGEST_WAIT_SECONDS}))
      WHERE position = ANY(${positions(false)}::bigint[])`;
    this.delivered += applied.size;
    return applied.size > 0;
  }
}
