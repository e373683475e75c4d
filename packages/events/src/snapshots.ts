import { type Envelope, envelopeSchema } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { AppSettings, Background, Readiness, type Repeating } from '@atrium/service';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { z } from 'zod';
import { Inbox } from './inbox.js';
import { PATTERN, PeerLinks } from './peer-links.js';
import { BATCH_SIZE } from './relay.js';

export const snapshotRequestSchema = z.object({ type: z.string(), seq: z.number(), entity: z.string() });
type SnapshotRequest = z.infer<typeof snapshotRequestSchema>;

const RETRY_MS = 300;

/** At each start an app asks for the states that it lacks, which is all of them if it is new. */
@Injectable()
export class Snapshots implements OnApplicationBootstrap, OnModuleDestroy {
  private behind: { type: string; source: string }[] = [];
  private loop: Repeating | undefined;

  constructor(
    private readonly database: Database,
    private readonly inbox: Inbox,
    private readonly links: PeerLinks,
    private readonly background: Background,
    settings: AppSettings,
    readiness: Readiness,
  ) {
    // Deployed on its own, an app serves from its copy while the source is down.
    if (settings.embedded) readiness.require('snapshots', () => this.behind.length === 0);
  }

  onApplicationBootstrap(): void {
    const peers = this.links.peers();
    this.behind = this.inbox
      .subscribed()
      .flatMap(({ type, source = '', wholeState }) =>
        wholeState && peers.includes(source) ? [{ type, source }] : [],
      );
    this.loop = this.background.repeat('snapshot', RETRY_MS, async () => {
      const progress = await Promise.all(this.behind.map((event) => this.pullPage(event)));
      return progress.includes(true);
    });
  }

  async onModuleDestroy(): Promise<void> {
    await this.loop?.stop();
  }

  async pageAfter({ type, seq, entity }: SnapshotRequest): Promise<Envelope[]> {
    const mostBytes = await this.links.batchBytes();
    const rows = await this.database.client.$queryRaw<{ envelope: Envelope }[]>`
      SELECT envelope FROM (
        SELECT *, sum(octet_length(envelope::text)) OVER (ORDER BY seq, entity) AS total FROM (
          SELECT seq, entity, envelope || jsonb_build_object('seq', seq) AS envelope FROM events.latest
          WHERE type = ${type} AND (seq, entity) > (${seq}::bigint, ${entity})
          ORDER BY seq, entity LIMIT ${BATCH_SIZE}
        ) AS page
      ) AS measured
      WHERE total <= ${mostBytes} OR total = octet_length(envelope::text)
      ORDER BY seq, entity`;
    return rows.map((row) => row.envelope);
  }

  private async pullPage(event: { type: string; source: string }): Promise<boolean> {
    const db = this.database.client;
    const [cursor = { seq: 0, entity: '' }] = await db.$queryRaw<{ seq: number; entity: string }[]>`
      SELECT seq::float8, entity FROM events.snapshot_cursors WHERE type = ${event.type}`;
    const request: SnapshotRequest = { type: event.type, ...cursor };
    const page = await this.links.ask(event.source, PATTERN.snapshot, request, z.array(envelopeSchema));
    if (!page) return false;

    const last = page.at(-1);
    if (!last) {
      this.behind = this.behind.filter((other) => other !== event);
      return false;
    }
    // One state that cannot be applied must not keep out the rest; a page of which none can be is tried again.
    if ((await this.inbox.apply(event.source, page)).length === 0) return false;
    await db.$executeRaw`
      INSERT INTO events.snapshot_cursors (type, seq, entity) VALUES (${event.type}, ${last.seq}, ${last.entity})
      ON CONFLICT (type) DO UPDATE SET seq = excluded.seq, entity = excluded.entity`;
    return true;
  }
}
