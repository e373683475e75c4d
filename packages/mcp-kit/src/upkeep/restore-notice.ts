import {
  appRestored,
  LOST_WRITES_PATH,
  type LostWrites,
  lostWritesSchema,
  type Role,
} from '@atrium/contracts';
import { Database, type Sql } from '@atrium/database';
import { Outbox } from '@atrium/events';
import { AppSettings, Background, postToHost, Readiness, type Repeating } from '@atrium/service';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';

export const OWN_ROLES = Symbol('own roles');

const ASK_EVERY_MS = 500;
const ANSWER_TIMEOUT_MS = 10_000;

interface Span {
  backupAt: Date;
  restoredAt: Date;
}

interface Reader {
  operations: string[];
  read(db: Sql, lost: LostWrites): Promise<void>;
}

/** Tells the host that this department has gone back in time, and learns from it what was lost. */
@Injectable()
export class RestoreNotice implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly listeners: ((db: Sql) => Promise<void>)[] = [];
  private readonly readers: Reader[] = [];
  private isSettled = false;
  private loop: Repeating | undefined;

  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly settings: AppSettings,
    private readonly background: Background,
    @Inject(OWN_ROLES) private readonly roles: Role[],
    readiness: Readiness,
  ) {
    // Deployed on its own, a department serves while the host is down.
    if (settings.embedded) readiness.require('what a restore lost', () => this.isSettled);
  }

  /** Call it from a constructor. The listener runs once, at the first start after a restore. */
  onRestored<Db extends Sql>(listener: (db: Db) => Promise<void>): void {
    this.listeners.push((db) => listener(db as Db));
  }

  /** Call it from a constructor. `read` runs once, when the host has said which of these operations a restore lost. */
  onLostWrites<Db extends Sql>(
    operations: string[],
    read: (db: Db, lost: LostWrites) => Promise<void>,
  ): void {
    this.readers.push({ operations, read: (db, lost) => read(db as Db, lost) });
  }

  /** Whether the host has yet to say that. */
  async isWaiting(db: Sql): Promise<boolean> {
    return !this.isSettled && (await this.span(db)) !== undefined;
  }

  async onApplicationBootstrap(): Promise<void> {
    await this.database.transaction((db) => this.announce(db));
    this.isSettled = !(await this.isWaiting(this.database.client));
    if (!this.isSettled)
      this.loop = this.background.repeat('ask the host what was lost', ASK_EVERY_MS, () =>
        this.settle().then(() => false),
      );
  }

  async onModuleDestroy(): Promise<void> {
    await this.loop?.stop();
  }

  private async announce(db: Sql): Promise<void> {
    const { roles } = this;
    const app = this.settings.name;
    const restores = await db.$queryRaw<Span[]>`
      UPDATE kit.restores SET announced = true WHERE NOT announced
      RETURNING backup_at AS "backupAt", restored_at AS "restoredAt"`;
    for (const { backupAt, restoredAt } of restores) {
      const data = { app, roles, backupAt: backupAt.toISOString(), restoredAt: restoredAt.toISOString() };
      await this.outbox.publish(db, appRestored, [{ entity: app, data }]);
    }
    if (restores.length > 0) for (const listener of this.listeners) await listener(db);
    if (this.readers.length === 0) await db.$executeRaw`DELETE FROM kit.restores`;
  }

  private async settle(): Promise<void> {
    if (this.isSettled) return;
    const span = await this.span(this.database.client);
    const lost = span && (await this.ask(span));
    if (span && !lost) return;
    if (lost)
      await this.database.transaction(async (db) => {
        // Another replica may have been quicker.
        if ((await db.$executeRaw`DELETE FROM kit.restores`) === 0) return;
        for (const reader of this.readers) {
          const writes = lost.writes.filter(({ operation }) => reader.operations.includes(operation));
          await reader.read(db, { ...lost, writes });
        }
      });
    this.isSettled = true;
  }

  /** Of all the restores that wait: a backup may have been made while an earlier one did. */
  private async span(db: Sql): Promise<Span | undefined> {
    const [span] = await db.$queryRaw<Span[]>`
      SELECT min(backup_at) AS "backupAt", max(restored_at) AS "restoredAt" FROM kit.restores HAVING count(*) > 0`;
    return span;
  }

  /** Undefined while the host is down. */
  private async ask(span: Span): Promise<LostWrites | undefined> {
    const body = { ...span, operations: this.readers.flatMap(({ operations }) => operations) };
    const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
    const response = await postToHost(this.settings, LOST_WRITES_PATH, body, signal).catch(() => undefined);
    if (response?.ok) return lostWritesSchema.parse(await response.json());
    await response?.body?.cancel();
    if (!response || response.status >= 500) return undefined;
    throw new Error(`The host will not say what a restore lost: ${response.status}`);
  }
}
