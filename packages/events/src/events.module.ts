import type { MigrationSet } from '@atrium/database';
import { Global, Module } from '@nestjs/common';
import { EventsController } from './events.controller.js';
import { Inbox } from './inbox.js';
import { Outbox } from './outbox.js';
import { PeerLinks } from './peer-links.js';
import { Relay } from './relay.js';
import { Snapshots } from './snapshots.js';

export const eventsMigrations: MigrationSet = {
  schema: 'events',
  folder: new URL('../migrations/', import.meta.url),
};

@Global()
@Module({
  controllers: [EventsController],
  providers: [Inbox, Outbox, PeerLinks, Relay, Snapshots],
  exports: [Inbox, Outbox],
})
export class EventsModule {}
