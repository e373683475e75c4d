import { Module } from '@nestjs/common';
import { BookingsModule } from '../bookings/bookings.module.js';
import { CalendarFiles } from './calendar-files.js';
import { createFeed } from './create-feed.tool.js';
import { getFeed } from './get-feed.tool.js';
import { RestoredFeeds } from './restored-feeds.js';
import { revokeFeed } from './revoke-feed.tool.js';

@Module({
  imports: [BookingsModule],
  providers: [CalendarFiles, RestoredFeeds, getFeed, createFeed, revokeFeed],
})
export class CalendarModule {}
