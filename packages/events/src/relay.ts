import type { Envelope } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Log, repeat, type Repeating } from '@atrium/service';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { z } from 'zod';
import { ANSWER_TIMEOUT_MS, PATTERN, PeerLinks } from './peer-links.js';

export const BATCH_SIZE = 250;
const POLL_MS = 400;
const LEASE_SECONDS = ANSWER_TIMEOUT_MS / 1000 + 2;
const LONGEST_WAIT_SECONDS = 10;

/** Sends the outbox to each consumer until it answers. Replicas share the work through leases. */
@Injectable()
export class Relay implements OnApplicationBootstrap, OnModuleDestroy {
  private loops: Repeating[] = [];

  constructor(
    private readonly database: Database,
    private readonly links: PeerLinks,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    // A loop for each consumer, so that one which hangs delays no other.
    this.loops = this.links
      .peers()
      .map((peer) => repeat('relay', POLL_MS, this.log, () => this.sendBatch(peer)));
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.loops.map((loop) => loop.stop()));
  }

  private async sendBatch(consumer: string): Promise<boolean> {
    const db = this.database.client;
    const rows = await db.$queryRaw<{ position: string; envelope: Envelope }[]>`
      WITH due AS (
        SELECT position FROM events.outbox WHERE consumer = ${consumer} AND send_at <= now()
        ORDER BY send_at, position LIMIT ${BATCH_SIZE} FOR UPDATE SKIP LOCKED
      ), leased AS (
        UPDATE events.outbox SET attempts = attempts + 1, send_at = now() + make_interval(secs => ${LEASE_SECONDS})
        FROM due WHERE outbox.position = due.position RETURNING outbox.position, envelope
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
    return applied.size > 0;
  }
}
