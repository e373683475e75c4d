import { type Caller, CONFIDENTIAL } from '@atrium/contracts';
import { Database } from '@atrium/database';
import { Background, type Repeating } from '@atrium/service';
import { type BeforeApplicationShutdown, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { noticesAfter, seesConfidential } from '../../notifications/notification-store.js';
import type { Db } from '../../platform/db.js';
import type { EventStream } from '../../platform/http/event-stream.js';

interface Watcher {
  caller: Caller;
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
    private readonly background: Background,
  ) {}

  onApplicationBootstrap(): void {
    this.loop = this.background.repeat('watch notifications', CHECK_EVERY_MS, () =>
      this.tell().then(() => false),
    );
  }

  async beforeApplicationShutdown(): Promise<void> {
    await this.loop?.stop();
    for (const { stream } of this.watchers) stream.end();
  }

  watch(caller: Caller, stream: EventStream): void {
    this.watchers.add({ caller, stream, endsAt: Date.now() + STREAM_LASTS_MS });
  }

  private async tell(): Promise<void> {
    for (const watcher of this.watchers) {
      if (watcher.endsAt > Date.now()) continue;
      watcher.stream.end();
      this.watchers.delete(watcher);
    }
    const watchers = [...this.watchers];
    if (watchers.length === 0) return;

    const rows = await this.database.client.$queryRaw<{ unread: number; latest: string | null }[]>`
      SELECT count(n.id)::int AS unread, max(n.id)::text AS latest
      FROM unnest(${watchers.map(({ caller }) => caller.subject)}::uuid[],
                  ${watchers.map(({ caller }) => String(noticesAfter(caller)))}::text[],
                  ${watchers.map(({ caller }) => seesConfidential(caller))}::boolean[]) WITH ORDINALITY AS w (account_id, after, sees_all, place)
           LEFT JOIN notifications n ON n.account_id = w.account_id AND n.id > w.after::bigint AND NOT n.read
             AND (w.sees_all OR n.kind <> ${CONFIDENTIAL})
      GROUP BY place ORDER BY place`;
    for (const [place, watcher] of watchers.entries()) {
      const { unread = 0, latest = null } = rows[place] ?? {};
      const state = `${unread} ${latest}`;
      if (state !== watcher.told) watcher.stream.send('unread', { unread, latest });
      watcher.told = state;
    }
  }
}
