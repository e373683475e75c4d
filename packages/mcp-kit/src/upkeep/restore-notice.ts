import { appRestored } from '@atrium/contracts';
import { Database, type Sql } from '@atrium/database';
import { Outbox } from '@atrium/events';
import { AppSettings } from '@atrium/service';
import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';

/** Tells the host that this app has gone back in time, so that no receipt outlives its record. */
@Injectable()
export class RestoreNotice implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly settings: AppSettings,
  ) {}

  onApplicationBootstrap(): Promise<void> {
    return this.database.transaction((db) => this.announce(db));
  }

  private async announce(db: Sql): Promise<void> {
    const app = this.settings.name;
    const restores = await db.$queryRaw<{ backup_at: Date; restored_at: Date }[]>`
      DELETE FROM kit.restores RETURNING backup_at, restored_at`;
    for (const { backup_at: backupAt, restored_at: restoredAt } of restores) {
      const data = { app, backupAt: backupAt.toISOString(), restoredAt: restoredAt.toISOString() };
      await this.outbox.publish(db, appRestored, [{ entity: app, data }]);
    }
  }
}
