import { Module } from '@nestjs/common';
import { NotificationsModule } from '../../notifications/notifications.module.js';
import { ApprovalsModule } from '../approvals/approvals.module.js';
import { Bell } from './bell.js';
import { listNotifications } from './list-notifications.tool.js';

/** Shows a person their notifications. */
@Module({
  imports: [ApprovalsModule, NotificationsModule],
  providers: [Bell, listNotifications],
  exports: [Bell],
})
export class BellModule {}
