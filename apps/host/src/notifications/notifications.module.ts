import { Module } from '@nestjs/common';
import { listNotifications } from './list-notifications.tool.js';
import { NotificationStore } from './notification-store.js';

/** Stores what the host and the departments have to tell a person. */
@Module({
  providers: [listNotifications, NotificationStore],
  exports: [NotificationStore],
})
export class NotificationsModule {}
