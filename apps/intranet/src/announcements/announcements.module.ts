import { Module } from '@nestjs/common';
import { acknowledgeAnnouncement } from './acknowledge-announcement.tool.js';
import { announcementsAgenda } from './agenda.tool.js';
import { cancelAnnouncement } from './cancel-announcement.tool.js';
import { Delivery } from './delivery.js';
import { listAnnouncements } from './list-announcements.tool.js';
import { listReaders } from './list-readers.tool.js';
import { listSentAnnouncements } from './list-sent-announcements.tool.js';
import { releaseAnnouncement } from './release-announcement.tool.js';
import { remindReaders } from './remind-readers.tool.js';
import { retractAnnouncement } from './retract-announcement.tool.js';
import { sendAnnouncement } from './send-announcement.tool.js';

@Module({
  providers: [
    Delivery,
    acknowledgeAnnouncement,
    announcementsAgenda,
    cancelAnnouncement,
    listAnnouncements,
    listReaders,
    listSentAnnouncements,
    releaseAnnouncement,
    remindReaders,
    retractAnnouncement,
    sendAnnouncement,
  ],
})
export class AnnouncementsModule {}
