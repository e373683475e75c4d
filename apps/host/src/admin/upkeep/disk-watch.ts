import { MEGABYTE } from '@atrium/contracts';
import { Jobs } from '@atrium/jobs';
import { toNotificationRequest } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { diskSpace, gauge, Log, StorageSettings } from '@atrium/service';
import { Injectable } from '@nestjs/common';
import type { Db } from '../../platform/db.js';
import { NotificationStore } from '../../notifications/notification-store.js';

/** Of the reserve. The warning comes before the first upload is refused, and a disk that hovers there gives only one. */
const WARN_BELOW = 1.2;
const OVER_ABOVE = 1.5;

const messages = defineMessages({
  nearlyFull: {
    en: 'The server’s disk is nearly full: {free, number} MB are left, and uploads and imports are refused below {reserve, number} MB. Free some space, or enlarge the disk.',
    zh: '服务器磁盘空间即将用尽：仅剩 {free, number} MB，低于 {reserve, number} MB 时将拒绝上传和导入。请释放空间或扩容。',
    pl: 'Dysk serwera jest prawie pełny: zostało {free, number} MB, a poniżej {reserve, number} MB pliki i importy są odrzucane. Zwolnij miejsce albo powiększ dysk.',
  },
});

/** Tells the admins, once, that the database's disk is nearly full. */
@Injectable()
export class DiskWatch {
  constructor(
    jobs: Jobs,
    private readonly settings: StorageSettings,
    private readonly notifications: NotificationStore,
    private readonly log: Log,
  ) {
    if (!this.settings.diskPath) return;
    jobs.whenDue('disk', (db: Db) => this.check(db));
    gauge({
      name: 'disk_room_bytes',
      help: "What uploads may still take of the database's disk. At 0 or below they are refused",
      read: async () => {
        const space = await diskSpace(this.settings);
        return space ? [{ value: space.free - space.reserve }] : [];
      },
    });
  }

  private async check(db: Db): Promise<void> {
    const space = await diskSpace(this.settings);
    if (!space) return;
    if (space.free > space.reserve * OVER_ABOVE) await db.$executeRaw`DELETE FROM kit.disk_warning`;
    if (space.free >= space.reserve * WARN_BELOW) return;
    if ((await db.$executeRaw`INSERT INTO kit.disk_warning DEFAULT VALUES ON CONFLICT DO NOTHING`) === 0)
      return;
    const figures = {
      free: Math.floor(space.free / MEGABYTE),
      reserve: Math.round(space.reserve / MEGABYTE),
    };
    this.log.warn('the disk is nearly full', figures);
    const text = messages.nearlyFull(figures);
    await this.notifications.deliver(db, toNotificationRequest({ roles: ['admin'], kind: 'account', text }));
  }
}
