import { Module } from '@nestjs/common';
import { NotificationStore } from './notification-store.js';

/** Stores what the host and the departments have to tell a person. */
@Module({
  providers: [NotificationStore],
  exports: [NotificationStore],
})
export class NotificationsModule {}
