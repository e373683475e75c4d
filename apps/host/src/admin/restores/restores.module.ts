import { Module } from '@nestjs/common';
import { NotificationsModule } from '../../notifications/notifications.module.js';
import { PlatformModule } from '../../platform/platform.module.js';
import { ServersModule } from '../../servers/servers.module.js';
import { DepartmentRestores } from './department-restores.js';
import { HostRestore } from './host-restore.js';
import { listLostChanges } from './list-lost-changes.tool.js';
import { LostWritesController } from './lost-writes.controller.js';

/** After an app is restored from a backup, finds out what was lost and tells those concerned. */
@Module({
  imports: [NotificationsModule, PlatformModule, ServersModule],
  controllers: [LostWritesController],
  providers: [DepartmentRestores, HostRestore, listLostChanges],
})
export class RestoresModule {}
