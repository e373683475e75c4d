import { button, Notifier, RestoreNotice } from '@atrium/mcp-kit';
import { defineMessages } from '@atrium/messages';
import { Injectable } from '@nestjs/common';
import type { Db } from '../db.js';
import { messages as feedMessages } from './messages.js';

const messages = defineMessages({
  moved: {
    en: 'Room bookings were restored from a backup, and your calendar feed has a new address. Subscribe to it again.',
    zh: '会议室预订已从备份恢复，你的日历订阅地址已更换，请重新订阅。',
    pl: 'Rezerwacje sal przywrócono z kopii zapasowej, a Twoja subskrypcja kalendarza ma nowy adres. Zasubskrybuj ją ponownie.',
  },
});

/** No backup holds a feed's address, and a restore cannot know which were revoked, so it gives each a new one. */
@Injectable()
export class RestoredFeeds {
  constructor(restores: RestoreNotice, notifier: Notifier) {
    restores.onRestored(async (db: Db) => {
      const feeds = await db.calendarFeed.findMany({ select: { employeeId: true } });
      await notifier.broadcast(
        db,
        feeds.map(({ employeeId }) => employeeId),
        {
          kind: 'booking',
          text: messages.moved(),
          followUps: [button(feedMessages.showAddress(), 'facilities_get_calendar_feed')],
        },
      );
    });
  }
}
