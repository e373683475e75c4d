import { button, Notifier, RestoreNotice } from '@atrium/mcp-kit';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { messages } from './messages.js';

/** No backup holds a feed's address, and a restore cannot know which were revoked, so it gives each a new one. */
@Injectable()
export class RestoredFeeds {
  constructor(restores: RestoreNotice, notifier: Notifier) {
    restores.onRestored(async (db: Db) => {
      const feeds = await db.calendarFeed.findMany({ select: { employeeId: true } });
      const employeeIds = feeds.map(({ employeeId }) => employeeId);
      await notifier.broadcast(db, employeeIds, {
        kind: 'booking',
        text: messages.moved(),
        followUps: [button(messages.showAddress(), 'facilities_get_calendar_feed')],
      });
    });
  }
}
