import { Database } from '@atrium/database';
import { Log, repeat, type Repeating } from '@atrium/service';
import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import type { Db } from '../db.js';
import type { EventStream } from '../http/event-stream.js';

interface Watcher {
  accountId: string;
  stream: EventStream;
  endsAt: number;
  told?: string;
}

const CHECK_EVERY_MS = 700;
/** Then the page connects again, and its token is checked anew. */
const STREAM_LASTS_MS = 60_000;

/** Tells open pages of new notifications. It asks the database, so it does not matter which replica stored one. */
@Injectable()
export class UnreadWatch implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly watchers = new Set<Watcher>();
  private loop: Repeating | undefined;

  constructor(
    private readonly database: Database<Db>,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.loop = repeat('watch notifications', CHECK_EVERY_MS, this.log, () => this.tell().then(() => false));
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.loop?.stop();
    for (const { stream } of this.watchers) stream.end();
  }

  watch(accountId: string, stream: EventStream): void {
    this.watchers.add({ accountId, stream, endsAt: Date.now() + STREAM_LASTS_MS });
  }

  private async tell(): Promise<void> {
    for (const watcher of this.watchers) {
      if (watcher.endsAt > Date.now()) continue;
      watcher.stream.end();
      this.watchers.delete(watcher);
    }
    const watchers = [...this.watchers];
    if (watchers.length === 0) return;

    const rows = await this.database.client.$queryRaw<
      { accountId: string; unread: number; latest: string }[]
    >`
      SELECT account_id AS "accountId", count(*)::int AS unread, max(id)::text AS latest FROM notifications
      WHERE account_id = ANY(${watchers.map(({ accountId }) => accountId)}::uuid[]) AND NOT read GROUP BY account_id`;
    const byAccount = new Map(rows.map((row) => [row.accountId, row]));
    for (const watcher of watchers) {
      const { unread = 0, latest = null } = byAccount.get(watcher.accountId) ?? {};
      const state = `${unread} ${latest}`;
      if (state !== watcher.told) watcher.stream.send('unread', { unread, latest });
      watcher.told = state;
    }
  }
}
