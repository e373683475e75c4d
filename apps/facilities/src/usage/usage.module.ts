import { Module } from '@nestjs/common';
import { BookingsModule } from '../bookings/bookings.module.js';
import { RoomsModule } from '../rooms/rooms.module.js';
import { getRoomCalendar } from './room-calendar.tool.js';
import { getTimeline } from './timeline.tool.js';
import { getUtilisation } from './utilisation.tool.js';

@Module({ imports: [RoomsModule, BookingsModule], providers: [getRoomCalendar, getTimeline, getUtilisation] })
export class UsageModule {}
